package seat

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/crypto/ssh"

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
	keyText := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	return view.NewSeatKey(fmt.Sprintf(`restrict,pty,command="%s" %s jasci-seat`, command, keyText)), nil
}

func readKey(call *cli.Call, file string) (ssh.PublicKey, error) {
	data, err := call.Campaign.Input(file)
	if err != nil {
		return nil, err
	}
	text, err := doc.Text(file, data)
	if err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(text))
	_, isCertificate := key.(*ssh.Certificate)
	if err != nil || len(options) > 0 || isCertificate || strings.ContainsAny(text, "\r\n") {
		return nil, fault.New(fault.FileInvalid, "the file is not one public key").In(file).
			Try("ask the player for the one that ends in .pub, such as id_ed25519.pub")
	}
	return key, nil
}
