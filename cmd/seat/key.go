package seat

import (
	"runtime"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/fault"
)

// authorize prints or installs the authorized_keys line that lets a player's
// ssh key play one character, and do nothing else.
func (o *options) authorize(call *cli.Call) (view.Value, error) {
	if err := o.checkKeyUsage(call); err != nil {
		return nil, err
	}
	character, err := occupant(call)
	if err != nil {
		return nil, err
	}
	key, err := readKey(call, o.key)
	if err != nil {
		return nil, err
	}
	line, err := seatLine(call.Campaign.Store.RealDir(), character.Origin.Path, key)
	if err != nil {
		return nil, err
	}
	result := view.NewSeatKey(character.Name, line)
	result.DryRun = call.IsDry()
	if !o.install {
		call.WarnApart(risksOfAppending(key))
		return result, nil
	}
	call.WhenUnlocked(func() error { return install(key, result) })
	return result, nil
}

func (o *options) checkKeyUsage(call *cli.Call) error {
	switch {
	case runtime.GOOS == "windows":
		return fault.New(fault.Usage, "seats over ssh do not work on Windows").Try("run jasci and sshd in WSL")
	case o.key == "":
		return fault.New(fault.Usage, "--install needs a key").Try("as in: jasci seat sol --key sol.pub --install")
	case len(call.Args) > 1 || call.Flags.Given("rules"):
		return fault.New(fault.Usage, "--key goes with a sheet alone").Try("as in: jasci seat sol --key sol.pub")
	case o.install && call.IsPiped(): // if a batch of commands failed later, the change to authorized_keys could not be rolled back
		return fault.New(fault.Usage, "--install cannot be part of a batch").Try("run it on its own")
	}
	return nil
}

// install writes a player's line to authorized_keys, except in a dry run. It
// records in the result the file's path, and whether an earlier line for the
// same key was replaced.
func install(key publicKey, result *view.SeatKey) error {
	file, err := findKeyFile()
	if err != nil {
		return err
	}
	if !result.DryRun {
		lock, err := file.lock()
		if err != nil {
			return err
		}
		defer lock.Close()
	}
	list, err := file.read()
	if err != nil {
		return err
	}
	if err := file.checkOnlySeats(list, key); err != nil {
		return err
	}
	result.File = file.path
	result.Replaced = list.has(key)
	if result.DryRun {
		return nil
	}
	return file.write(list.with(key, result.Line))
}

// risksOfAppending returns a warning if appending a key's line to
// authorized_keys with >> would go wrong.
func risksOfAppending(key publicKey) []string {
	file, err := findKeyFile()
	if fault.Is(err, fault.FileMissing) {
		return nil // with no home folder, the authorized_keys line must be meant for another account or machine
	}
	if err != nil {
		return asWarning(err)
	}
	list, err := file.read()
	if err != nil {
		return asWarning(err)
	}
	if err := file.checkOnlySeats(list, key); err != nil {
		return asWarning(err)
	}
	switch {
	case list.has(key):
		return []string{file.path + ": the key has a seat already, which sshd would go on using; --install replaces it"}
	case list.isUnended():
		return []string{file.path + ": the last line has no newline, so this one would join it; --install adds one"}
	}
	return nil
}

func asWarning(err error) []string { return []string{err.Error() + "; " + fault.First(err).Hint} }
