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

/// The absolute path, with links resolved. A path that does not exist is returned as it is.
std::string resolvedPath(llvm::StringRef path);

/// Reads a file, a pipe or standard input, and refuses one of more than `maxBytes` with
/// `std::errc::file_too_large`.
llvm::Expected<std::string> readBytes(llvm::StringRef path, uint64_t maxBytes);

/// Strips the byte-order mark that Windows editors and shells write, and converts from UTF-16 if
/// the mark says so. The result points into `bytes` or `storage`.
llvm::StringRef decodeText(llvm::StringRef bytes, std::string &storage);

/// Whether the extension is .mlir.
bool isMlirFile(llvm::StringRef path);
/// Whether the extension is .mlir or .mlirbc.
bool isTextOrBytecode(llvm::StringRef path);

/// The wanted files at any depth below `folder`, sorted. Follows links, and lists each file once.
llvm::Expected<std::vector<std::string>>
filesBelow(llvm::StringRef folder, llvm::function_ref<bool(llvm::StringRef)> isWanted);

/// Replaces each folder by the wanted files below it, sorted. Fails on a path that does not exist,
/// and on a folder without such files.
llvm::Expected<std::vector<std::string>>
expandFolders(llvm::ArrayRef<std::string> paths,
              llvm::function_ref<bool(llvm::StringRef)> isWanted = isMlirFile);

} // namespace assay
