#include "tools/flags/SemanticsPlugin.h"

#include "harness/input/Contexts.h"

#include <dlfcn.h>

namespace assay {

llvm::Error loadSemanticsPlugin(const std::string &path, Extensions &extensions) {
  const auto refuse = [&](const llvm::Twine &cause) {
    return llvm::createStringError("cannot load the semantics plugin '" + path + "': " + cause);
  };
  // LLVM's loader binds lazily, so a symbol that this Assay lacks would abort it in mid-run.
  void *library = dlopen(libraryPath(path).c_str(), RTLD_NOW | RTLD_GLOBAL);
  if (!library)
    return refuse(dlerror());
  const auto getInfo = reinterpret_cast<decltype(&assayGetSemanticsPluginInfo)>(
      dlsym(library, "assayGetSemanticsPluginInfo"));
  if (!getInfo)
    return refuse("it does not define assayGetSemanticsPluginInfo");

  const SemanticsPluginInfo info = getInfo();
  if (!info.name || !info.extend)
    return refuse("it gives no name, or no function to call");
  if (info.apiVersion != semanticsPluginApiVersion)
    return refuse(llvm::Twine(info.name) + " was built for version " +
                  llvm::Twine(info.apiVersion) + " of the plugin API, and this Assay has version " +
                  llvm::Twine(semanticsPluginApiVersion));
  info.extend(extensions);
  return llvm::Error::success();
}

} // namespace assay
