// Every rule, in the order of the manual.

// Unsized arrays
RULE(unsizedArrayNotLast)
RULE(unsizedArrayInStruct)
RULE(unsizedArrayInUniform)
RULE(unsizedReferenceHasNoSize)

// References and casts
RULE(nullDereference)

// Declarations and padding

// Hosts
RULE(hostLayoutDiffers)

// Projects
RULE(blockMismatch)
RULE(undefinedMacro)
RULE(includeNotFound)
RULE(limitExceeded)
