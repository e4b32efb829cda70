package seat

import (
	"encoding/base64"
	"encoding/binary"
	"math/big"
	"strings"

	"jasci/cmd/cli"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
)

// publicKey is a player's ssh public key, without its comment. This file
// validates keys itself, because linking an ssh library slows the start of
// every command.
type publicKey struct {
	kind    string
	encoded string // the key data, in base64
}

// readKey returns the one public key that a file holds.
func readKey(call *cli.Call, file string) (publicKey, error) {
	data, err := call.Campaign.Input(file)
	if err != nil {
		return publicKey{}, err
	}
	text, err := doc.Text(file, data)
	if err != nil {
		return publicKey{}, err
	}
	notAKey := fault.New(fault.FileInvalid, "the file is not one public key").In(file).
		Try("ask the player for the one that ends in .pub, such as id_ed25519.pub")
	text = strings.TrimSpace(text)
	words := strings.Fields(text)
	if len(words) < 2 || strings.ContainsAny(text, "\r\n") {
		return publicKey{}, notAKey
	}
	key := publicKey{kind: words[0], encoded: words[1]}
	if strings.HasSuffix(key.kind, "-cert-v01@openssh.com") {
		return publicKey{}, fault.New(fault.FileInvalid, "the file is a certificate, and a seat needs the key itself").
			In(file).Try("ask the player for the file of that name without -cert, such as id_ed25519.pub")
	}
	if !key.isWhole() {
		return publicKey{}, notAKey
	}
	return key, nil
}

// isWhole reports whether a key has all the fields of its type, each of a size
// that sshd accepts.
func (k publicKey) isWhole() bool {
	const ed25519Bytes = 32
	const leastRSABits = 1024
	const mostRSABits = 16384
	fields := k.fields()
	if len(fields) == 0 || fields[0] != k.kind {
		return false
	}
	fields = fields[1:]
	switch k.kind {
	case "ssh-ed25519":
		return len(fields) == 1 && len(fields[0]) == ed25519Bytes
	case "sk-ssh-ed25519@openssh.com":
		return len(fields) == 2 && len(fields[0]) == ed25519Bytes
	case "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521":
		return len(fields) == 2 && k.fitsCurve(fields[0], fields[1])
	case "sk-ecdsa-sha2-nistp256@openssh.com":
		return len(fields) == 3 && k.fitsCurve(fields[0], fields[1])
	case "ssh-rsa":
		if len(fields) != 2 {
			return false
		}
		bits := new(big.Int).SetBytes([]byte(fields[1])).BitLen()
		return bits >= leastRSABits && bits <= mostRSABits
	}
	return false
}

// fitsCurve reports whether an ECDSA key's curve matches its key type, and its
// point is the right size for that curve.
func (k publicKey) fitsCurve(curve, point string) bool {
	pointBytes, isKnown := map[string]int{"nistp256": 65, "nistp384": 97, "nistp521": 133}[curve]
	return isKnown && strings.Contains(k.kind, curve) && len(point) == pointBytes
}

// fields decodes a key into its length-prefixed fields. It returns nil for a
// damaged key.
func (k publicKey) fields() []string {
	const lengthBytes = 4
	// Strict base64 allows only one encoding of a key, so a plain text
	// comparison is enough to find the key in authorized_keys.
	rest, err := base64.StdEncoding.Strict().DecodeString(k.encoded)
	if err != nil {
		return nil
	}
	var fields []string
	for len(rest) > 0 {
		if len(rest) < lengthBytes {
			return nil
		}
		end := lengthBytes + int64(binary.BigEndian.Uint32(rest))
		if end > int64(len(rest)) {
			return nil
		}
		fields = append(fields, string(rest[lengthBytes:end]))
		rest = rest[end:]
	}
	return fields
}
