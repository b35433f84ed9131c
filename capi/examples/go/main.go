// A small admission tool. It reads one AdmissionReview a line, counts what it allows against the
// policy's quotas, and writes one answer a line.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
)

func admit(arguments []string) error {
	if len(arguments) != 1 {
		return errors.New("usage: admit POLICY < REVIEWS")
	}
	policy, err := os.ReadFile(arguments[0])
	if err != nil {
		return err
	}
	ledger, err := NewLedger(policy)
	if err != nil {
		return err
	}
	defer ledger.Close()

	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 8<<20)
	for lines.Scan() {
		answer, err := ledger.Review(lines.Bytes())
		if err != nil {
			return err
		}
		fmt.Printf("%s\n", answer)
	}
	return lines.Err()
}

func main() {
	if err := admit(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}
