package seat

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"os"
	"strings"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
)

// authorize returns the line of authorized_keys by which a public key gets the seat, and nothing else.
func authorize(call *cli.Call, file string) (view.Value, error) {
	if len(call.Args) > 1 || call.Flags.Given("rules") {
		return nil, fault.New(fault.Usage, "--key goes with a sheet alone").Try("as in: jasci seat sol --key sol.pub")
	}
	path, err := occupant(call)
	if err != nil {
		return nil, err
	}
	key, err := readKey(call, file)
	if err != nil {
		return nil, err
	}
	program, err := os.Executable()
	if err != nil {
		return nil, fault.New(fault.FileAccess, "cannot find where jasci is: %v", err).Try("run it by its full path")
	}
	command := shell.Join(program, "-C", call.Campaign.Store.RealDir(), "seat", campaign.Exactly(path))
	// Between its quotation marks, sshd reads nothing but this escape.
	command = strings.ReplaceAll(command, `"`, `\"`)
	return view.NewSeatKey(fmt.Sprintf(`restrict,pty,command="%s" %s jasci-seat`, command, key)), nil
}

// keyFields has each type of public key, and how many fields it has after that name. They are
// checked here, as linking an ssh library slows the start of every command.
var keyFields = map[string]int{
	"ssh-ed25519":                        1,
	"ssh-rsa":                            2,
	"ecdsa-sha2-nistp256":                2,
	"ecdsa-sha2-nistp384":                2,
	"ecdsa-sha2-nistp521":                2,
	"sk-ssh-ed25519@openssh.com":         2,
	"sk-ecdsa-sha2-nistp256@openssh.com": 3,
}

// readKey returns a public key without its comment.
func readKey(call *cli.Call, file string) (string, error) {
	data, err := call.Campaign.Input(file)
	if err != nil {
		return "", err
	}
	text, err := doc.Text(file, data)
	if err != nil {
		return "", err
	}
	text = strings.TrimSpace(text)
	words := strings.Fields(text)
	if len(words) < 2 || strings.ContainsAny(text, "\r\n") || !isKey(words[0], words[1]) {
		return "", fault.New(fault.FileInvalid, "the file is not one public key").In(file).
			Try("ask the player for the one that ends in .pub, such as id_ed25519.pub")
	}
	return words[0] + " " + words[1], nil
}

// isKey reports whether some base64 is the whole of a key, in which each field comes after its length.
func isKey(kind, encoded string) bool {
	const lengthBytes = 4
	rest, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || keyFields[kind] == 0 {
		return false
	}
	var fields []string
	for len(rest) >= lengthBytes {
		end := lengthBytes + int64(binary.BigEndian.Uint32(rest))
		if end > int64(len(rest)) {
			return false
		}
		fields = append(fields, string(rest[lengthBytes:end]))
		rest = rest[end:]
	}
	return len(rest) == 0 && len(fields) == 1+keyFields[kind] && fields[0] == kind
}
