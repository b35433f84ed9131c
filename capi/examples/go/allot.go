package main

/*
#cgo CFLAGS: -I${SRCDIR}/../../include
#cgo LDFLAGS: -l:liballot.a -lm -ldl -lpthread
#include "allot.h"
*/
import "C"

import (
	"encoding/json"
	"errors"
	"unsafe"
)

// A Ledger decides requests, and counts the ones that it allows. Goroutines may share it.
type Ledger struct {
	handle *C.AllotLedger
}

// NewLedger compiles the text of a policy, and returns an empty ledger for it.
func NewLedger(text []byte) (*Ledger, error) {
	var policy *C.AllotPolicy
	if _, err := call(func(answer **C.char) C.AllotStatus {
		return C.allot_policy_compile(start(text), C.size_t(len(text)), &policy, answer)
	}); err != nil {
		return nil, err
	}
	defer C.allot_policy_free(policy)

	var handle *C.AllotLedger
	if _, err := call(func(answer **C.char) C.AllotStatus {
		return C.allot_ledger_new(policy, &handle, answer)
	}); err != nil {
		return nil, err
	}
	return &Ledger{handle}, nil
}

// Review answers an AdmissionReview with another.
func (ledger *Ledger) Review(review []byte) ([]byte, error) {
	return call(func(answer **C.char) C.AllotStatus {
		return C.allot_ledger_review(ledger.handle, start(review), C.size_t(len(review)), answer)
	})
}

// Close frees the ledger. No other call may be in progress.
func (ledger *Ledger) Close() {
	C.allot_ledger_free(ledger.handle)
	ledger.handle = nil
}

// start lends a slice to C. The library keeps no input, so nothing is copied.
func start(bytes []byte) *C.char {
	return (*C.char)(unsafe.Pointer(unsafe.SliceData(bytes)))
}

// call brings a function's answer into Go's memory, as an error if that is what it is.
func call(function func(answer **C.char) C.AllotStatus) ([]byte, error) {
	var answer *C.char
	status := function(&answer)
	defer C.allot_answer_free(answer)

	text := []byte(C.GoString(answer))
	if status == C.ALLOT_STATUS_OK {
		return text, nil
	}
	var failure struct{ Error string }
	if err := json.Unmarshal(text, &failure); err != nil {
		return nil, err
	}
	return nil, errors.New(failure.Error)
}
