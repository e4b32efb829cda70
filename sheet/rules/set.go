package rules

import "math/bits"

// bitSet is a set of enumeration values, with one bit per value.
type bitSet interface{ ~uint8 | ~uint16 | ~uint32 }

func setOf[S bitSet, T ~uint8](values []T) (set S) {
	for _, value := range values {
		set |= 1 << value
	}
	return set
}

// members lists the values in a bit set, in ascending order.
func members[T ~uint8, S bitSet](set S) (values []T) {
	for ; set != 0; set &= set - 1 {
		values = append(values, T(bits.TrailingZeros(uint(set))))
	}
	return values
}
