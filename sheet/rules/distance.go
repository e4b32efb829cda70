package rules

import (
	"strconv"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Distance is a range as the GM gave it: a band, or a measure that the tables
// turn into one. The zero value is medium range.
type Distance struct {
	text     string
	band     Band
	feet     float64
	measured bool
}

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
		return Distance{text: band.String(), band: band}, err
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
	if d.text == "" {
		return Medium.String()
	}
	return d.text
}

// ShotBand returns the band of a shot at this distance.
func (t *Tables) ShotBand(d Distance) Band { return d.within(t.Range[:], PointBlank) }

// ThrownBand returns the band of a throw, which has only close, medium and long.
func (t *Tables) ThrownBand(d Distance) Band { return d.within(t.Thrown[:], Close) }

func (d Distance) within(rows []RangeRow, nearest Band) Band {
	farthest := Band(len(rows) - 1)
	switch {
	case d.text == "":
		return Medium
	case !d.measured:
		return max(nearest, min(d.band, farthest))
	}
	const rounding = 1e-9 // of metres to feet
	band := nearest
	for band < farthest && d.feet > float64(rows[band].Feet)+rounding {
		band++
	}
	return band
}
