package rules

import (
	"math"
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Distance is a range as the GM gave it: a band, or a measure that the tables
// turn into one. The zero value is medium range.
type Distance struct {
	text     string // of a measure, as it was typed
	band     Band
	feet     float64
	isBand   bool
	measured bool
}

// AtBand returns the distance of a band.
func AtBand(band Band) Distance { return Distance{band: band, isBand: true} }

// AtFeet returns a measured distance.
func AtFeet(feet int) Distance { return Distance{feet: float64(feet), measured: true} }

const feetPerMetre = 1 / 0.3048

var feetPer = map[string]float64{
	"ft": 1, "feet": 1, "'": 1,
	"m": feetPerMetre, "meters": feetPerMetre, "metres": feetPerMetre,
	"yd": 3,
}

// ParseDistance reads a band's name, or a measure such as 90ft or 30m.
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

// IsPointBlank reports whether the distance is that band, which is no place.
func (d Distance) IsPointBlank() bool { return d.isBand && d.band == PointBlank }

// Feet returns how far away something at this distance stands.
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

// ShotBand returns the band of a shot at this distance.
func (t *Tables) ShotBand(d Distance) Band { return d.within(t.Range[:], PointBlank) }

// ThrownBand returns the band of a throw, which has only close, medium and long.
func (t *Tables) ThrownBand(d Distance) Band { return d.within(t.Thrown[:], Close) }

func (d Distance) within(rows []RangeRow, nearest Band) Band {
	farthest := Band(len(rows) - 1)
	switch {
	case d.isBand:
		return max(nearest, min(d.band, farthest))
	case !d.measured:
		return Medium
	}
	const rounding = 1e-9 // of metres to feet
	band := nearest
	for band < farthest && d.feet > float64(rows[band].Feet)+rounding {
		band++
	}
	return band
}
