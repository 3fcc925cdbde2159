#include "support/Serializer.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

struct Parcel {
  bool operator==(const Parcel &) const = default;

  std::vector<std::string> texts;
  std::vector<int16_t> numbers;
  std::optional<llvm::APInt> bits;
  std::variant<int, std::string> either;
};

void visitFields(auto &visit, Parcel &parcel) {
  auto &[texts, numbers, bits, either] = parcel;
  visit(texts, numbers, bits, either);
}

TEST(Serializer, KeepsEveryKindOfField) {
  const Parcel full{
      {"", std::string("a\0b", 3)}, {-1, 2}, llvm::APInt::getSignedMinValue(130), "x"};
  for (const Parcel &parcel : {Parcel(), full})
    EXPECT_EQ(deserialize<Parcel>(serialize(parcel)), parcel);
}

} // namespace
} // namespace assay
