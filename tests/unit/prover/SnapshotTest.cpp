#include "verify/induction/Invariant.h"

#include <gtest/gtest.h>

namespace assay::prover {
namespace {

TEST(Snapshot, SeesTheObjectThatTookAForgottenOnesNumber) {
  Terms terms;
  PathTree paths(terms);
  Memory memory(terms, paths);
  const auto add = [&](unsigned width, uint64_t value) {
    return memory.add(
        {.type = core::ScalarType::integer(width), .cell = {{terms.number(width, value)}}});
  };
  const State state = {};
  add(8, 1);
  const Snapshot earlier(state, memory);
  memory.forgetObjectsAfter(0);
  const ObjectId id = add(16, 2);

  const Snapshot later(state, memory);
  EXPECT_EQ(later.variableOf(id).type, core::ScalarType::integer(16));
  EXPECT_EQ(later.cell(id).value.bits, terms.number(16, 2));
  EXPECT_EQ(earlier.cell(id).value.bits, terms.number(8, 1));
}

TEST(Memory, PointersDoNotReachForgottenObjects) {
  Terms terms;
  PathTree paths(terms);
  Memory memory(terms, paths);
  const auto type = core::ScalarType::integer(8);
  const Term pointer = reference(terms, memory.add({.type = type, .cell = {{terms.number(8, 1)}}}));
  EXPECT_EQ(memory.targets(pointer, type).size(), 1U);
  memory.forgetObjectsAfter(0);
  EXPECT_TRUE(memory.targets(pointer, type).empty());
}

} // namespace
} // namespace assay::prover
