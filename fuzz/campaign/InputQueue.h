#pragma once

#include "fuzz/campaign/Setup.h"
#include "fuzz/campaign/SharedState.h"
#include "fuzz/loop/Breeder.h"

#include <deque>

namespace assay {

struct WorkItem {
  enum class Origin : uint8_t {
    New,
    Seed,
    Entry,
    /// An entry that another worker has judged. It runs here so that libFuzzer can mutate it.
    Borrowed,
  };

  CandidatePtr candidate;
  Origin origin = Origin::New;
  /// Of an entry.
  std::string path = {};
  /// If a batch has transformed it already.
  std::optional<TransformResult> output = std::nullopt;
};

/// Decides what one worker tests next: first the stock, then new modules and now and then an entry
/// that others have added. For a tool it works a batch ahead.
class InputQueue {
public:
  InputQueue(const Setup &setup, SharedState &shared, JobState &job, uint64_t seed);

  /// Null once the campaign has nothing more for this worker. The arguments are libFuzzer's.
  std::unique_ptr<WorkItem> next(llvm::StringRef parent, llvm::StringRef mate);
  /// With as much time as it is still worth waiting.
  TransformUnderTest underTest() const;
  /// It need not be borrowed.
  void noteOwnEntry(llvm::StringRef path) { entriesSeen.insert(path); }

private:
  std::unique_ptr<WorkItem> make(llvm::StringRef parent, llvm::StringRef mate);
  std::unique_ptr<WorkItem> takeFromStock();
  std::unique_ptr<WorkItem> borrow();
  std::unique_ptr<WorkItem> readEntry(const std::string &path, WorkItem::Origin origin);
  CandidatePtr readSeed(const StockItem &item);
  CandidatePtr draw(llvm::StringRef parent, llvm::StringRef mate);
  CandidatePtr breed(llvm::StringRef parent, llvm::StringRef mate);
  void transformWaiting();

  const Setup &setup;
  SharedState &shared;
  JobState &job;
  std::mt19937_64 random;
  Breeder breeder;

  uint64_t made = 0;
  llvm::StringSet<> entriesSeen;
  std::vector<std::string> entriesToBorrow;

  size_t batchSize = 1;
  std::deque<std::unique_ptr<WorkItem>> waiting;
  std::deque<std::unique_ptr<WorkItem>> ready;
};

} // namespace assay
