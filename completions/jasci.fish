# Tab completion for jasci in fish. Nothing on the line is ever evaluated.

function __jasci_complete
    set -l folders 16
    # Fish gives the typed words without their quoting, and with nothing expanded.
    set -l earlier (commandline --current-process --tokenize --cut-at-cursor | string replace --regex '^~/' "$HOME/")
    set -l token (commandline --current-token --cut-at-cursor)
    set -l typed (string unescape -- "$token")

    set -l lines ($earlier[1] __complete $earlier[2..] "$typed" 2>/dev/null)
    set -l directive (string match --regex --groups-only '^:(\d+)$' -- "$lines[-1]")
    or return
    set -e lines[-1]

    if test $directive -eq 0 -o $directive -eq $folders
        # Fish's own file completion would expand the word, so list the folder.
        set -l flag (string match --regex -- '^-[^=]*=' "$typed")
        set -l path (string replace -- "$flag" '' "$typed")
        set -l folder (string replace --regex '[^/]*$' '' -- "$path")
        set -l real (string replace --regex '^~/' "$HOME/" -- "$folder")
        for entry in "$real"*
            set -l name "$flag$folder"(string replace --regex '.*/' '' -- $entry)
            if test -d "$entry"
                printf '%s/\n' $name
            else if test $directive -eq 0
                printf '%s\n' $name
            end
        end
        return
    end
    set -l flag (string match --regex -- '^-[^=]*=' "$typed")
    for line in $lines
        printf '%s\n' "$flag$line"
    end
end

complete --command jasci --erase
complete --command jasci --no-files --keep-order --arguments '(__jasci_complete)'
