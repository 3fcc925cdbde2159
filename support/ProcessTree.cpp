#include "support/ProcessTree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

#include <algorithm>
#include <unistd.h>
#include <utility>

namespace assay {
namespace {

/// The words of a file in /proc, of which there are none once its process is gone.
class ProcFile {
public:
  explicit ProcFile(const std::string &path) : file(llvm::MemoryBuffer::getFileAsStream(path)) {
    const llvm::StringRef text = file ? (*file)->getBuffer() : "";
    // `stat` begins with an id and a name in brackets, which may hold anything.
    llvm::SplitString(text.substr(text.rfind(')') + 1), words);
  }

  size_t size() const { return words.size(); }
  llvm::StringRef word(size_t index) const { return index < size() ? words[index] : ""; }
  uint64_t number(size_t index) const {
    uint64_t value = 0;
    llvm::to_integer(word(index), value, 10);
    return value;
  }

private:
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> file;
  llvm::SmallVector<llvm::StringRef, 64> words;
};

std::string folderOf(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<std::string> threadFoldersOf(pid_t process) {
  std::vector<std::string> folders;
  std::error_code error;
  for (llvm::sys::fs::directory_iterator entry(folderOf(process) + "/task", error), end;
       entry != end && !error; entry.increment(error))
    folders.push_back(entry->path());
  return folders;
}

/// The root and its descendants, each after its parent.
llvm::SmallVector<pid_t> treeOf(pid_t root) {
  llvm::SmallVector<pid_t> tree = {root};
  for (size_t next = 0; next < tree.size(); ++next)
    tree.append(childrenOf(tree[next]));
  return tree;
}

struct TreeActivity {
  static TreeActivity of(pid_t root);

  /// The time of all threads, and of the processes that have been waited for.
  std::chrono::milliseconds cpuTime = {};
  /// No thread runs, waits for a CPU or a disk, or is stopped.
  bool isAsleep = true;
};

TreeActivity TreeActivity::of(pid_t root) {
  // The fields utime, stime, cutime and cstime of proc_pid_stat(5).
  constexpr std::array<size_t, 4> times = {11, 12, 13, 14};
  TreeActivity activity;
  uint64_t ticks = 0;
  // Parents go first, so that a child which is waited for meanwhile does not count twice.
  for (const pid_t process : treeOf(root)) {
    const ProcFile stat(folderOf(process) + "/stat");
    for (const size_t index : times)
      ticks += stat.number(index);
    const auto isAsleep = [](const std::string &thread) {
      return llvm::is_contained({"S", "Z"}, ProcFile(thread + "/stat").word(0));
    };
    activity.isAsleep = activity.isAsleep && llvm::all_of(threadFoldersOf(process), isAsleep);
  }
  activity.cpuTime = std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK));
  return activity;
}

} // namespace

llvm::SmallVector<pid_t> childrenOf(pid_t process) {
  llvm::SmallVector<pid_t> children;
  for (const std::string &thread : threadFoldersOf(process)) {
    const ProcFile list(thread + "/children");
    for (size_t index = 0; index < list.size(); ++index)
      children.push_back(static_cast<pid_t>(list.number(index)));
  }
  return children;
}

uint64_t residentBytesBelow(pid_t root) {
  constexpr size_t resident = 1;
  constexpr size_t shared = 2;
  uint64_t pages = 0;
  for (const llvm::SmallVector<pid_t> tree = treeOf(root);
       const pid_t process : llvm::drop_begin(tree)) {
    const ProcFile statm(folderOf(process) + "/statm");
    pages += statm.number(resident) - std::min(statm.number(shared), statm.number(resident));
  }
  return pages * llvm::sys::Process::getPageSizeEstimate();
}

using std::chrono::nanoseconds;

/// A longer gap between two samples means that this process was paused too.
constexpr nanoseconds mostSleepPerSample = 2 * ProcessClock::tick;
/// A virtual machine may charge its whole pause to the thread that was running.
constexpr nanoseconds mostCpuTimePerSample = std::chrono::seconds(1);

ProcessClock::ProcessClock(pid_t root)
    : root(root), lastCpuTime(TreeActivity::of(root).cpuTime), earlierCpuTime(lastCpuTime) {}

nanoseconds ProcessClock::elapsed() {
  const auto now = std::chrono::steady_clock::now();
  const nanoseconds gap = now - lastSample;
  if (gap < tick / 2)
    return total;
  lastSample = now;
  const TreeActivity activity = TreeActivity::of(root);
  // A sample may miss a process that is just ending, whose time then reappears in its parent's.
  const nanoseconds ran = activity.cpuTime - std::max(lastCpuTime, earlierCpuTime);
  earlierCpuTime = std::exchange(lastCpuTime, activity.cpuTime);
  const nanoseconds slept = activity.isAsleep ? std::min(gap, mostSleepPerSample) : nanoseconds();
  total += std::clamp(ran, slept, mostCpuTimePerSample);
  return total;
}

} // namespace assay
