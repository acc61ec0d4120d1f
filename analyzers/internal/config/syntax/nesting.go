package syntax

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

const (
	// maxDepth limits the height of a tree.
	maxDepth = 500
	// maxRecursion limits what HCL's parser is asked to do. It recurses without a limit of its
	// own, and a stack overflow cannot be recovered from.
	maxRecursion = 10_000
)

// CountTokens returns about the most tokens that source can have, without allocating them.
func CountTokens(source []byte) (count int) {
	inWord := false
	for _, c := range source {
		isLetter := c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
		if c != ' ' && (!isLetter || !inWord) {
			count++
		}
		inWord = isLetter
	}
	return count
}

type lexer func(source []byte, name string, start hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)

// safeToParse reports whether the parser stays within maxRecursion.
func safeToParse(source []byte, lex lexer) bool {
	open, recursive := 0, 0
	for _, c := range source {
		switch c {
		case '(', '[', '{':
			open++
			recursive++
		case ')', ']', '}':
			open = max(0, open-1)
		case '!', '-', '?':
			recursive++
		}
		if open > maxRecursion {
			return false // spares the lexer's hundred bytes a token
		}
	}
	if recursive <= maxRecursion {
		return true
	}
	tokens, _ := lex(source, "", hcl.InitialPos)
	return firstBeyond(maxRecursion, tokens) == nil
}

// level is an open bracket, with the operators and template directives still open inside it.
type level struct {
	closer      hclsyntax.TokenType
	pending     int
	endsAtBreak bool
	// maySplat is true of a bracket with a star. The parser stays in a splat for all that follows it.
	maySplat bool
}

var closers = map[hclsyntax.TokenType]hclsyntax.TokenType{
	hclsyntax.TokenOParen: hclsyntax.TokenCParen, hclsyntax.TokenOBrack: hclsyntax.TokenCBrack,
	hclsyntax.TokenOBrace: hclsyntax.TokenCBrace, hclsyntax.TokenOQuote: hclsyntax.TokenCQuote,
	hclsyntax.TokenOHeredoc:       hclsyntax.TokenCHeredoc,
	hclsyntax.TokenTemplateInterp: hclsyntax.TokenTemplateSeqEnd, hclsyntax.TokenTemplateControl: hclsyntax.TokenTemplateSeqEnd,
}

// TooDeep returns the place at which an HCL file is nested past the limit, or nil if it is safe to parse.
func TooDeep(source []byte, name string) *hcl.Range {
	tokens, _ := hclsyntax.LexConfig(source, name, hcl.InitialPos) // The parser reports these errors.
	return firstBeyond(maxDepth, tokens)
}

// firstBeyond returns where an upper bound for the parser's depth first passes a limit, or nil.
func firstBeyond(limit int, tokens hclsyntax.Tokens) *hcl.Range {
	levels, depth := []level{{closer: hclsyntax.TokenEOF, endsAtBreak: true}}, 0
	for _, token := range tokens {
		top := &levels[len(levels)-1]
		switch kind := token.Type; {
		case kind == top.closer && len(levels) > 1:
			depth -= top.pending + 1
			if levels = levels[:len(levels)-1]; top.maySplat {
				depth++
				levels[len(levels)-1].pending++
			}
		case kind == hclsyntax.TokenComma, kind == hclsyntax.TokenNewline && top.endsAtBreak:
			depth -= top.pending
			top.pending = 0
		case kind == hclsyntax.TokenIdent && string(token.Bytes) == "for":
			top.endsAtBreak = false
		case kind == hclsyntax.TokenBang, kind == hclsyntax.TokenMinus, kind == hclsyntax.TokenQuestion,
			kind == hclsyntax.TokenStar, kind == hclsyntax.TokenTemplateControl:
			depth++
			top.pending++
			top.maySplat = top.maySplat || kind == hclsyntax.TokenStar && top.closer == hclsyntax.TokenCBrack
		}
		if closer, opens := closers[token.Type]; opens {
			depth++
			levels = append(levels, level{closer: closer, endsAtBreak: token.Type == hclsyntax.TokenOBrace})
		}
		if depth > limit {
			return token.Range.Ptr()
		}
	}
	return nil
}
