package fault

// Remedy identifies a fix for a fault that involves a command or a flag. The
// code that finds a fault knows nothing of commands or flags, so it names a
// remedy, and cmd/cli supplies the wording.
type Remedy uint8

const (
	NoRemedy Remedy = iota

	// Fixes for errors in attacking and defending.
	HurtInstead
	SayKindOfAttack
	ChooseDefense
	ChooseOneDefense
	LeaveOutDefense
	LeaveOutShotDefense
	DodgeInstead
	BlockWithAnotherLimb
	WaitOutCover
	ChooseWeaponOrNone
	UseBothHands
	FillBothHands
	HoldIt
	HoldAGun
	FreeAHand
	SpareTheArm
	ShootFromClose
	ClearJam
	BlockInstead
	ConvertSheet
	GiveItsDice
	ImproviseWeapon
	NameMissile
	ChooseMissile
	NameDefender
	NameHeldFirst
	Reload
	NameGun
	GetRounds
	SeeLoaded

	// Fixes for errors about wounds and their treatment.
	Revive
	TreatFirst
	EatApart
	TendStump
	ImproviseSupplies
	SeeWounds
	TreatWorst
	TreatAnother

	// Fixes for errors about characters and gear.
	EditScores
	RateEveryStat
	EarnPoints
	MakeWearable
	SayWhatItCovers
	NameSpareContainer
	Repack
	TakeFewer
	DropContents
	TakeFromLiving
	DescribeOwnItem
	ChooseVariant
	ChooseVariantBySpoiled
	ChooseVariantByHand
	ChooseVariantByPlace
	CorrectOrDescribeItem

	// Fixes for errors about dice and loot.
	OrderFaces
	SampleDice
	SampleExploding
	LowerBonus
	NameBody
	SplitTable

	// Fixes for errors in running a fight.
	StartFight
	JoinFight
	AddOrEndFight
	SeeFight
	EndFight
	NextTurn
	RemoveMember
	MoveCloser
	MoveLess
	BreakHold
	LetGo
	EndByHand
	WaitOutEffect
	GivePlaces
	GiveSides
	Rejoin
	SetInitiative

	// Fixes for errors about files.
	ChooseSide
	NameMySheet
	SetParty
	MendParty
	MakeSheet
	NameSheet
	ImportCreature
	CompleteStats
	CopySheet
	SaveFirst
	PipeSheet
	ValidateSheet
	FixInTurn
	CheckCampaignFolder
	MakeWritable
	SeeHistory
	ForceUndo
	ForceRedo

	NumRemedies = iota
)
