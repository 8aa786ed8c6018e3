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
RULE(uniformBlockTooLarge)
RULE(sharedMemoryTooLarge)
RULE(driverDefinedLayout)
RULE(implicitPadding)
RULE(paddedElement)

// Hosts
RULE(hostMismatch)
RULE(hostLayoutDiffers)
RULE(hostOrderUnspecified)

// Pipelines
RULE(blockMismatch)
RULE(interfaceMismatch)
RULE(bindingConflict)
RULE(payloadMismatch)
RULE(structCopiesDiffer)

// Projects
RULE(undefinedMacro)
RULE(missingMain)
RULE(includeNotFound)
RULE(ambiguousInclude)
RULE(limitExceeded)
