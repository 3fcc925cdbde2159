#pragma once

#include "fuzz/campaign/SharedState.h"
#include "fuzz/loop/InputFactory.h"

#include <deque>

namespace assay {

struct WorkItem {
  enum class Origin : uint8_t {
    New,
    Seed,
    Entry,
    /// A corpus entry that another worker has checked. It runs here so that libFuzzer can mutate
    /// it.
    Imported,
  };

  FuzzInputPtr candidate;
  Origin origin = Origin::New;
  /// The file of a corpus entry.
  std::string path = {};
  /// Set if the module was transformed in a batch.
  std::optional<TransformResult> output = std::nullopt;
};

/// Decides what one worker tests next: first the initial inputs, then new modules and mutants, and
/// now and then a corpus entry that another worker has added. For an opt tool it transforms a batch
/// ahead, since starting the tool is slow.
class InputQueue {
public:
  InputQueue(const CampaignSetup &setup, SharedState &shared, JobState &job, uint64_t seed);

  /// Returns null once the campaign has no more work. `parent` and `mate` come from libFuzzer.
  std::unique_ptr<WorkItem> next(llvm::StringRef parent, llvm::StringRef mate);
  /// The transform, with a short time limit once a hang has been confirmed.
  TransformUnderTest underTest() const;
  /// Records an entry that this worker saved, so that it is not imported.
  void noteOwnEntry(llvm::StringRef path) { entriesSeen.insert(path); }

private:
  std::unique_ptr<WorkItem> make(llvm::StringRef parent, llvm::StringRef mate);
  std::unique_ptr<WorkItem> takeInitialInput();
  std::unique_ptr<WorkItem> importEntry();
  std::unique_ptr<WorkItem> readEntry(const std::string &path, WorkItem::Origin origin);
  FuzzInputPtr readSeed(const InitialInput &item);
  /// A mutant or a new module.
  FuzzInputPtr draw(llvm::StringRef parent, llvm::StringRef mate);
  /// Draws until a module passes the filters of `RejectionModel` and `CrashBackoff`.
  FuzzInputPtr drawFiltered(llvm::StringRef parent, llvm::StringRef mate);
  void transformWaiting();
  void prepareDefinitions();

  const CampaignSetup &setup;
  SharedState &shared;
  JobState &job;
  std::mt19937_64 random;
  InputFactory factory;

  uint64_t made = 0;
  llvm::StringSet<> entriesSeen;
  std::vector<std::string> entriesToImport;

  size_t batchSize = 1;
  std::deque<std::unique_ptr<WorkItem>> waiting;
  std::deque<std::unique_ptr<WorkItem>> ready;
};

} // namespace assay
