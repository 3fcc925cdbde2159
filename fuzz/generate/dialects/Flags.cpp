#include "fuzz/generate/dialects/Flags.h"

using namespace mlir;

namespace assay::generate {

arith::IntegerOverflowFlags drawOverflowFlags(Draft &draft, Value result) {
  using enum arith::IntegerOverflowFlags;
  draft.markPoison(result);
  return draft.choices.among({nsw, nsw, nuw, nuw, nsw | nuw});
}

arith::FastMathFlags drawFastMathFlags(Draft &draft, Value result) {
  using enum arith::FastMathFlags;
  arith::FastMathFlags flags = draft.choices.chance(8) ? nsz : none;
  if (draft.wantsPoison())
    flags = flags | draft.choices.among({nnan, ninf, nnan | ninf});
  if (draft.choices.chance(draft.mix.inexactRate))
    flags = flags | draft.choices.among({reassoc, contract, arcp, afn, reassoc | nsz, fast});
  if (bitEnumContainsAny(flags, nnan | ninf))
    draft.markPoison(result);
  return flags;
}

} // namespace assay::generate
