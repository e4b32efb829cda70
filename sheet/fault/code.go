package fault

// Kind groups error codes by who has to act: whoever typed the command, the GM
// or the file's owner.
type Kind uint8

const (
	BadUsage Kind = iota
	Refusal
	BadFile
	Stopped
)

// Code says what went wrong in a word that scripts can rely on.
type Code uint8

// The error codes are listed in groups, one per Kind, and Code.Kind depends on
// this order.
const (
	Usage Code = iota
	BadDice
	UnknownName
	Ambiguous
	Limit

	Dead
	InCrisis
	TotalCover
	DestroyedPart
	NoWeapon
	NoMode
	NoRounds
	NoRoom
	NoPoints
	NoFight
	NothingToDo
	NotAllowed
	Conflict

	FileMissing
	FileInvalid
	FileTooNew
	FileExists
	FileLocked
	FileChanged
	FileAccess

	Interrupted
)

// Codes holds the name that scripts see for each error code.
var Codes = []string{
	"usage", "bad_dice", "unknown_name", "ambiguous", "limit",
	"dead", "in_crisis", "total_cover", "destroyed_part", "no_weapon", "no_mode", "no_rounds",
	"no_room", "no_points", "no_fight", "nothing_to_do", "not_allowed", "conflict",
	"file_missing", "file_invalid", "file_too_new", "file_exists", "file_locked", "file_changed", "file_access",
	"interrupted",
}

func (c Code) String() string               { return Codes[c] }
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Kind returns an error code's group, which says who has to act on the error.
func (c Code) Kind() Kind {
	switch {
	case c < Dead:
		return BadUsage
	case c < FileMissing:
		return Refusal
	case c < Interrupted:
		return BadFile
	}
	return Stopped
}
