#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <string>
#include <vector>

namespace assay {

/// The path that stands for standard input.
constexpr llvm::StringLiteral standardInputPath = "-";

/// What reports call the file at `path`.
llvm::StringRef displayName(llvm::StringRef path);

/// Absolute and without links. A path that leads nowhere stays as it is.
std::string resolvedPath(llvm::StringRef path);

/// Reads a file, a pipe or standard input, and refuses one of more than `maxBytes` with
/// `std::errc::file_too_large`.
llvm::Expected<std::string> readBytes(llvm::StringRef path, uint64_t maxBytes);

/// Without the byte-order mark that Windows editors and shells put first, and from UTF-16 if the
/// mark says so. The result points into `bytes` or `storage`.
llvm::StringRef decodeText(llvm::StringRef bytes, std::string &storage);

bool isMlirFile(llvm::StringRef path);
/// By its name.
bool isTextOrBytecode(llvm::StringRef path);

/// Sorted, and at any depth. It follows links, and gives each file once.
llvm::Expected<std::vector<std::string>>
filesBelow(llvm::StringRef folder, llvm::function_ref<bool(llvm::StringRef)> isWanted);

/// Replaces each folder by the wanted files below it, sorted. Fails on a path that does not exist,
/// and on a folder without such files.
llvm::Expected<std::vector<std::string>>
expandFolders(llvm::ArrayRef<std::string> paths,
              llvm::function_ref<bool(llvm::StringRef)> isWanted = isMlirFile);

} // namespace assay
