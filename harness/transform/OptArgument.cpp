#include "harness/transform/OptArgument.h"

#include "llvm/ADT/Twine.h"

#include <tuple>

namespace assay {

OptArgument OptArgument::take(llvm::ArrayRef<std::string> &words) {
  OptArgument argument{words.consume_front()};
  if (argument.word.starts_with('-'))
    std::tie(argument.name, argument.value) = argument.word.ltrim('-').split('=');
  if (argument.isPipeline() && !argument.word.contains('=') && !words.empty())
    argument.value = words.consume_front();
  return argument;
}

std::string OptArgument::asStage() const {
  return value.empty() ? name.str() : (name + "{" + value + "}").str();
}

} // namespace assay
