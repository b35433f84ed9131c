// A small admission tool. It reads one AdmissionReview a line, counts what it allows against the
// policy's quotas, and writes one answer a line.

#define _POSIX_C_SOURCE 200809L

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "allot.h"

// Writes the answer of a call that failed, and frees any answer.
static bool succeeded(AllotStatus status, char **answer) {
  if (status != ALLOT_STATUS_OK) {
    fprintf(stderr, "%s\n", *answer);
  }
  allot_answer_free(*answer);
  return status == ALLOT_STATUS_OK;
}

static AllotPolicy *compile(const char *path) {
  FILE *file = fopen(path, "r");
  if (file == NULL) {
    perror(path);
    return NULL;
  }
  AllotPolicy *policy = NULL;
  char *text = NULL, *answer = NULL;
  size_t capacity = 0;
  ssize_t length = getdelim(&text, &capacity, '\0', file);
  if (length < 0) {
    fprintf(stderr, "%s: it is empty, or cannot be read\n", path);
  } else {
    succeeded(allot_policy_compile(text, (size_t)length, &policy, &answer), &answer);
  }
  free(text);
  fclose(file);
  return policy;
}

int main(int count, char **arguments) {
  if (count != 2) {
    fprintf(stderr, "usage: admit POLICY < REVIEWS\n");
    return 2;
  }
  AllotPolicy *policy = compile(arguments[1]);
  AllotLedger *ledger = NULL;
  char *answer = NULL;
  bool is_well = policy != NULL && succeeded(allot_ledger_new(policy, &ledger, &answer), &answer);
  allot_policy_free(policy);

  char *line = NULL;
  size_t capacity = 0;
  ssize_t length;
  while (is_well && (length = getline(&line, &capacity, stdin)) >= 0) {
    AllotStatus status = allot_ledger_review(ledger, line, (size_t)length, &answer);
    if (status == ALLOT_STATUS_OK) {
      puts(answer);
    }
    is_well = succeeded(status, &answer);
  }
  free(line);
  allot_ledger_free(ledger);
  return is_well ? 0 : 2;
}
