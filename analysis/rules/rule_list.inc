// Every rule, in the order of the manual.

// Unsized arrays
RULE(unsizedArrayNotLast)
RULE(unsizedArrayInStruct)
RULE(unsizedArrayInUniform)
RULE(unsizedReferenceHasNoSize)

// References and casts
RULE(referenceAlignNotPowerOfTwo)
RULE(referenceAlignTooSmall)
RULE(misalignedReference)
RULE(referenceStridePadded)
RULE(nullDereference)
RULE(castHeadMismatch)

// Declarations and padding
RULE(memberOverlap)
RULE(misalignedOffset)
RULE(ignoredQualifier)
RULE(specializedArrayNotLast)
RULE(misalignedPadding)
RULE(layoutTooLarge)
RULE(pushConstantsTooLarge)
RULE(driverDefinedLayout)
RULE(implicitPadding)
RULE(paddedElement)

// Hosts
RULE(hostMismatch)
RULE(hostLayoutDiffers)
RULE(hostOrderUnspecified)

// Projects
RULE(blockMismatch)
RULE(undefinedMacro)
RULE(missingMain)
RULE(includeNotFound)
RULE(ambiguousInclude)
RULE(limitExceeded)
