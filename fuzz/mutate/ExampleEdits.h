// The edits that draw on examples. See Examples.h. One that returns false has changed nothing.
#pragma once

#include "fuzz/mutate/Mutant.h"

namespace assay::mutate {

/// Adds an example's op, with operands from the mutant or from the example.
bool addExample(Mutant &mutant);
/// Gives an op an attribute of an example with its name, or replaces it by one with its types.
bool swapForExample(Mutant &mutant);
/// Converts an operand to another type of numbers and back, with examples of conversions at types
/// that the seeds need not show.
bool convertThereAndBack(Mutant &mutant);
/// Replaces one type of numbers by another throughout a function, also inside other types.
bool retypeFunction(Mutant &mutant);

/// Replaces the module's contents by one function that does nothing.
void startAfresh(Mutant &mutant);
/// Erases all symbols but one function, and those that it needs.
void keepOneFunction(Mutant &mutant);

} // namespace assay::mutate
