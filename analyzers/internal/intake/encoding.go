package intake

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

var (
	errOtherArchive = fmt.Errorf("%w: the file is compressed in a way that replan does not read; unpack it, or use gzip, zip or tar", plan.ErrNoPlan)
	errEncrypted    = fmt.Errorf("%w: the file is encrypted; decrypt it first", plan.ErrNoPlan)
	errBinary       = fmt.Errorf("%w: the file is neither a binary plan nor text in UTF-8, or in UTF-16 with a byte-order mark; pass the output of `terraform show -json tfplan`", plan.ErrNoPlan)
)

// otherFormats are the beginnings of files that may hide a plan.
var otherFormats = map[string]error{
	"\xfd7zXZ\x00":                errOtherArchive,
	"\x28\xb5\x2f\xfd":            errOtherArchive, // zstd
	"BZh91AY&SY":                  errOtherArchive,
	"7z\xbc\xaf\x27\x1c":          errOtherArchive,
	"Salted__":                    errEncrypted, // openssl enc
	"age-encryption.org/":         errEncrypted,
	"\x8c\x0d\x04":                errEncrypted, // gpg --symmetric
	"-----BEGIN PGP MESSAGE-----": errEncrypted,
}

// asText returns the text in a file, or says what else the file is.
func asText(file io.Reader) (*bufio.Reader, error) {
	text := bufio.NewReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	head, _ := text.Peek(headSize) // An error comes again with the next read.
	for magic, err := range otherFormats {
		if bytes.HasPrefix(head, []byte(magic)) {
			return nil, err
		}
	}
	if bytes.IndexByte(head, 0) >= 0 {
		return nil, errBinary
	}
	return text, nil
}

// skipBlank passes over white space and byte-order marks up to the line in which something else
// stands, and returns how that goes on. It is empty at the end of the text.
func skipBlank(text *bufio.Reader) ([]byte, error) {
	for {
		head, err := text.Peek(text.Size())
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		rest := bytes.TrimLeft(head, " \t\r\n\ufeff")
		blank := head[:len(head)-len(rest)]
		if len(rest) > 0 {
			blank = bytes.TrimRight(blank, " \t")
		}
		if len(blank) == 0 {
			return rest, nil
		}
		if _, err := text.Discard(len(blank)); err != nil {
			return nil, err
		}
	}
}
