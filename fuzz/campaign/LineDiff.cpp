#include "fuzz/campaign/LineDiff.h"

#include "llvm/ADT/SmallVector.h"

namespace assay {

std::vector<DiffLine> diffLines(llvm::StringRef before, llvm::StringRef after) {
  llvm::SmallVector<llvm::StringRef> olds;
  llvm::SmallVector<llvm::StringRef> news;
  before.split(olds, '\n', -1, /*KeepEmpty=*/false);
  after.split(news, '\n', -1, /*KeepEmpty=*/false);
  // How many lines can be kept from these two positions on.
  std::vector kept(olds.size() + 1, std::vector<unsigned>(news.size() + 1));
  for (size_t i = olds.size(); i-- > 0;)
    for (size_t j = news.size(); j-- > 0;)
      kept[i][j] =
          olds[i] == news[j] ? kept[i + 1][j + 1] + 1 : std::max(kept[i + 1][j], kept[i][j + 1]);

  using enum DiffLine::Kind;
  std::vector<DiffLine> lines;
  for (size_t i = 0, j = 0; i < olds.size() || j < news.size();) {
    const bool hasBoth = i < olds.size() && j < news.size();
    if (hasBoth && olds[i] == news[j]) {
      lines.push_back({Kept, olds[i++]});
      ++j;
    } else if (hasBoth ? kept[i + 1][j] >= kept[i][j + 1] : i < olds.size()) {
      lines.push_back({Removed, olds[i++]});
    } else {
      lines.push_back({Added, news[j++]});
    }
  }
  return lines;
}

} // namespace assay
