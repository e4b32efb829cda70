version: 2
project_name: jasci

before:
  hooks:
    - go run ./cmd/internal/gen man .build/man
    - sh -c 'rm -rf .build/man.gz && cp -R .build/man .build/man.gz && gzip -9n .build/man.gz/*'

builds:
  - main: ./cmd/jasci
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X jasci/cmd/lookup.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - docs
      - completions/jasci.*
      - completions/_jasci
      - src: .build/man/*
        dst: man
        strip_parent: true

nfpms:
  - formats: [deb]
    maintainer: The jasci maintainers
    section: games
    recommends: [bash-completion]
    description: |-
      command-line roller for the JASCI role-playing game
      Resolves the rules of JASCI, John McCarthy's d20 survival game, on JSON
      character sheets. It is an unofficial tool.
    contents:
      - {src: completions/jasci.bash, dst: /usr/share/bash-completion/completions/jasci}
      - {src: completions/_jasci, dst: /usr/share/zsh/vendor-completions/_jasci}
      - {src: completions/jasci.fish, dst: /usr/share/fish/vendor_completions.d/jasci.fish}
      - {src: .build/man.gz/*, dst: /usr/share/man/man1/}
      - {src: README.md, dst: /usr/share/doc/jasci/README.md}
      - {src: docs, dst: /usr/share/doc/jasci/docs, type: tree}

snapshot:
  version_template: "{{ incpatch .Version }}-{{ .ShortCommit }}"

changelog:
  disable: true
