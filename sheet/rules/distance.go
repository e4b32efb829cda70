package rules

import (
	"math"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Distance is a range as the GM gave it: a range band, or a measurement that
// the tables convert to a band. The zero value is medium range.
type Distance struct {
	text     string // the distance as the user typed it, such as "30m"
	band     Band
	feet     float64
	isBand   bool
	measured bool
}

// AtBand returns a Distance given as a range band, such as close or long.
func AtBand(band Band) Distance { return Distance{band: band, isBand: true} }

// AtFeet returns a Distance measured in feet.
func AtFeet(feet int) Distance { return Distance{feet: float64(feet), measured: true} }

const feetPerMetre = 1 / 0.3048

var feetPer = map[string]float64{
	"ft": 1, "feet": 1, "'": 1,
	"m": feetPerMetre, "meters": feetPerMetre, "metres": feetPerMetre,
	"yd": 3,
}

// ParseDistance parses a range band's name, or a measurement such as 90ft or
// 30m.
func ParseDistance(text string) (Distance, error) {
	unit := strings.TrimLeft(text, "0123456789.")
	if unit == text {
		band, err := Bands.Parse(text)
		return AtBand(band), err
	}
	value, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	feet, isUnit := feetPer[names.Fold(unit)]
	if err != nil || !isUnit || strings.Contains(unit, "-") {
		return Distance{}, fault.New(fault.Usage, "%q is not a distance with its unit", text).
			Try("write 90ft, 30m or one of: %s", names.Some(Bands.Names))
	}
	return Distance{text: text, feet: value * feet, measured: true}, nil
}

func (d Distance) String() string {
	switch {
	case d.text != "":
		return d.text
	case d.measured:
		return strconv.Itoa(int(d.feet)) + "ft"
	case d.isBand:
		return d.band.String()
	}
	return Medium.String()
}

func (d Distance) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Distance) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDistance(string(text))
	return err
}

// IsPointBlank reports whether the distance is point-blank range, which
// corresponds to no number of feet.
func (d Distance) IsPointBlank() bool { return d.isBand && d.band == PointBlank }

// Feet converts a distance to feet. Point-blank range corresponds to no number
// of feet, and is an error.
func (t *Tables) Feet(d Distance) (int, error) {
	switch {
	case d.IsPointBlank():
		return 0, fault.New(fault.Usage, "point blank is no place: only those in a hold are that near").
			Try("use 5ft for arm's length")
	case !d.measured:
		return t.Place[t.ShotBand(d)], nil
	case d.feet > MaxFeet:
		return 0, fault.New(fault.Limit, "%s is past the limit of %d feet", names.Clip(d.text), MaxFeet).
			Try("use a shorter range")
	}
	return int(math.Round(d.feet)), nil
}

// ShotBand returns the range band of a shot at a distance.
func (t *Tables) ShotBand(d Distance) Band { return d.within(t.Range[:], PointBlank) }

// ThrownBand returns the range band of a throw at a distance. Throws have only
// close, medium and long range.
func (t *Tables) ThrownBand(d Distance) Band { return d.within(t.Thrown[:], Close) }

func (d Distance) within(rows []RangeRow, nearest Band) Band {
	farthest := Band(len(rows) - 1)
	switch {
	case d.isBand:
		return max(nearest, min(d.band, farthest))
	case !d.measured:
		return Medium
	}
	const rounding = 1e-9 // allows for rounding error in converting metres to feet
	band := nearest
	for band < farthest && d.feet > float64(rows[band].Feet)+rounding {
		band++
	}
	return band
}
