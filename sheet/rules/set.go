package rules

import "math/bits"

// bitSet is a set of the values of an enumeration, with a bit for each.
type bitSet interface{ ~uint8 | ~uint16 | ~uint32 }

func setOf[S bitSet, T ~uint8](values []T) (set S) {
	for _, value := range values {
		set |= 1 << value
	}
	return set
}

// members lists a set, from the least value up.
func members[T ~uint8, S bitSet](set S) (values []T) {
	for ; set != 0; set &= set - 1 {
		values = append(values, T(bits.TrailingZeros(uint(set))))
	}
	return values
}
