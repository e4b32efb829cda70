package exchange

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"jasci/sheet/fault"
)

// Command is printed before the text that carries a sheet to another machine,
// so that the recipient can paste the whole line into a shell.
const Command = "jasci receive "

// A sync line has only letters and digits, so no chat treats it as markup. It
// is a fixed prefix, a count of blocks, and then those base-62 blocks, which
// hold a checksum and the compressed sheet with its history.
const (
	lineMark       = "JASCI3"
	base           = 62
	countLetters   = 4
	headLetters    = len(lineMark) + countLetters
	blockBytes     = 32
	blockLetters   = 43
	checksumLength = 6
)

func seal(content []byte) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // the compression level is valid; buffers never fail
	w.Write(content)
	w.Close()
	for (checksumLength+packed.Len())%blockBytes != 0 {
		packed.WriteByte(0)
	}
	data := append(checksum(packed.Bytes()), packed.Bytes()...)

	var text strings.Builder
	text.WriteString(lineMark)
	text.WriteString(spell(big.NewInt(int64(len(data)/blockBytes)), countLetters))
	for block := range slices.Chunk(data, blockBytes) {
		text.WriteString(spell(new(big.Int).SetBytes(block), blockLetters))
	}
	return text.String()
}

func checksum(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:checksumLength:checksumLength]
}

func spell(n *big.Int, letters int) string {
	digits := n.Text(base)
	return strings.Repeat("0", letters-len(digits)) + digits
}

// lengthOf returns the full length of a sync line (an encoded sheet) from its
// first characters, or 0 if they do not start one.
func lengthOf(start string) int {
	if len(start) < headLetters || !strings.HasPrefix(start, lineMark) {
		return 0
	}
	blocks, isNumber := new(big.Int).SetString(start[len(lineMark):headLetters], base)
	if !isNumber {
		return 0
	}
	return headLetters + int(blocks.Int64())*blockLetters
}

func unseal(text string, into *parcel) error {
	if len(text) != lengthOf(text) {
		return garbled()
	}
	var data []byte
	for letters := range slices.Chunk([]byte(text[headLetters:]), blockLetters) {
		n, isNumber := new(big.Int).SetString(string(letters), base)
		if !isNumber || n.BitLen() > 8*blockBytes {
			return garbled()
		}
		data = append(data, n.FillBytes(make([]byte, blockBytes))...)
	}
	return unpack(data, into)
}

func isIntact(data []byte) bool {
	return len(data) >= checksumLength && bytes.HasPrefix(data, checksum(data[checksumLength:]))
}

// unpack verifies a checksum, and decodes the compressed JSON that follows it.
func unpack[T any](data []byte, into *T) error {
	if !isIntact(data) {
		return garbled()
	}
	packed := bytes.NewReader(data[checksumLength:])
	content, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), MaxUnpacked+1))
	if len(content) > MaxUnpacked {
		return fault.New(fault.Limit, "the line unpacks to more than the limit of %d MB", MaxUnpacked>>20).
			Try("have it sent again")
	}
	if err != nil || json.Unmarshal(content, into) != nil {
		return garbled()
	}
	return nil
}

func garbled() error {
	return fault.New(fault.Usage, "the line was cut short or mistyped").
		Try("copy all of it again, or have it sent again")
}

// Find returns each sync line (an encoded sheet) in a chat excerpt, however the
// chat has wrapped or quoted it.
func Find(chat string) ([]string, error) {
	texts, _, err := find(chat)
	return texts, err
}

// Join reassembles the sync lines (encoded sheets) in a list of words. Unlike
// Find, it refuses any other word, apart from "jasci receive".
func Join(words []string) ([]string, error) {
	texts, others, err := find(strings.Join(words, " "))
	isStray := func(word string) bool { return !slices.Contains(strings.Fields(Command), word) }
	if slices.ContainsFunc(others, isStray) || len(words) > 0 && len(texts) == 0 {
		return nil, garbled()
	}
	return texts, err
}

// find separates a text into sync lines (encoded sheets) and other words. It
// fails on an incomplete sync line, which it recognises by the line's prefix,
// or as a long word after "jasci receive".
func find(chat string) (texts, others []string, err error) {
	isGap := func(r rune) bool { return !strings.ContainsRune(wordLetters, r) }
	words := strings.FieldsFunc(chat, isGap)
	for i := 0; i < len(words); {
		text, count := joinLine(words[i:])
		isAnnounced := i >= 2 && words[i-2]+" "+words[i-1]+" " == Command && len(words[i]) > blockLetters
		switch {
		case count > 0:
			texts = append(texts, text)
		case isAnnounced, strings.HasPrefix(words[i], lineMark):
			return nil, nil, garbled()
		default:
			others = append(others, words[i])
		}
		i += max(1, count)
	}
	return texts, others, nil
}

// wordLetters are the characters that a sync line, an encoded sheet, can
// contain in any of its formats.
const wordLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

// joinLine reassembles a sync line (an encoded sheet) that a chat has split
// into words. It returns how many words it used, or 0 if the words do not start
// a sync line.
func joinLine(words []string) (text string, count int) {
	if strings.HasPrefix(words[0], formerMark) {
		return joinFormer(words)
	}
	if !strings.HasPrefix(strings.Trim(words[0], "-_"), lineMark[:1]) {
		return "", 0
	}
	var line strings.Builder
	for i, word := range words {
		line.WriteString(strings.Trim(word, "-_"))
		length := lengthOf(line.String())
		if line.Len() < headLetters || line.Len() < length {
			continue
		}
		if line.Len() == length {
			return line.String(), i + 1
		}
		break
	}
	return "", 0
}
