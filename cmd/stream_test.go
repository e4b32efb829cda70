package cmd

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"jasci/cmd/cli"
	"jasci/cmd/manage"
)

func TestAStreamAnswersEachLineBeforeTheNext(t *testing.T) {
	dir := t.TempDir()
	questions, asking := io.Pipe()
	hearing, answers := io.Pipe()
	exitCode := make(chan int)
	go func() {
		streams := cli.Streams{In: questions, Out: answers, Err: io.Discard}
		exitCode <- Execute([]string{"batch", "--stream", "--json", "-C", dir}, streams)
	}()
	heard := bufio.NewReader(hearing)
	ask := func(line string, wants ...string) {
		t.Helper()
		go fmt.Fprintf(asking, "# a comment\r\n\n%s\r\n", line)
		answer, err := heard.ReadString('\n')
		must(t, err)
		hasValues(t, answer, wants...)
	}
	ask("new Sol --from npc:soldier", `saved=["sol.json"]`)
	ask("hurt sol 1", "events.0.to=7")
	play(t, dir, "hurt sol 2") // this command would block if the running jasci batch --stream held a lock
	ask("hurt sol 1", "events.0.to=4")
	ask("hurt nobody 1", "error.code=file_missing")
	ask("melee 'open", "error.code=usage")
	ask("batch", "error.code=usage")
	ask("show -", "error.code=usage")
	ask(strings.Repeat("x", 3*manage.MaxBatchLine), "error.code=limit")
	ask("undo", "steps.0.step=4")
	ask("hurt sol 1 -n", "events.0.to=4", "saved=[]", `changed=["sol.json"]`)
	ask("validate sol", `valid=["sol"]`, `sheets=["sol.json"]`)
	asking.Close()
	if code := <-exitCode; code != 0 {
		t.Errorf("exit %d", code)
	}
}
