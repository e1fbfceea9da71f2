#include "registry/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <verbatim/remedy.hpp>

#include "isolate/pool.hpp"
#include "isolate/remote_adapter.hpp"
#include "plugins/descriptor.hpp"
#include "plugins/local_adapter.hpp"
#include "records/faults.hpp"

namespace verbatim {
namespace {

bool contains(const std::vector<std::string>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool has_several_formats(const std::string& path) {
  return path.find('+', path.rfind('/') + 1) != std::string::npos;
}

// Whoever sets it counts on a text that would not be given.
void refuse_text_profile() {
  const char* variable = std::getenv("VERBATIM_TEXT_PROFILE");
  if (variable == nullptr || *variable == '\0') return;
  throw Error(ErrorKind::usage, "usage",
              "VERBATIM_TEXT_PROFILE is gone, since each format has one text; unset it. Saved "
              "citations resolve without it");
}

}  // namespace

void check_admission(const PluginInfo& plugin, const PluginFile& file) {
  if (has_several_formats(file.path) && plugin.id != file.id) {
    throw ContractFault(fmt::format("it is named for the format '{}', which it lacks", file.id));
  }
  if (plugin.id != file.id || !file.path.ends_with(".so")) {
    throw ContractFault(fmt::format(
        "its id is '{0}', so its file must be named {0}.so; under another name it could be a "
        "duplicate",
        plugin.id));
  }
  for (const DetectorInfo& detector : plugin.detectors) {
    if (detector.priority <= 0 && plugin.id != last_resort) {
      throw ContractFault(fmt::format("the priority of '{}' is not above 0", detector.name));
    }
  }
}

Registry::Registry(const EngineOptions& options)
    : folders_(plugin_folders(options.plugin_dirs)),
      selectors_(common_selectors().begin(), common_selectors().end()) {
  refuse_text_profile();
  const auto workers = options.isolation ? std::make_shared<Pool>(*options.isolation) : nullptr;
  const Claimant claimant = [this](const SourceView& source) { return claimant_of(source); };
  for (const PluginFile& file : plugin_files(folders_)) {
    if (options.plugins && !contains(*options.plugins, file.id) && file.id != last_resort) {
      if (!contains(left_out_, file.id)) left_out_.push_back(file.id);
    } else if (const Adapter* first = find(file.id)) {
      // A plugin may take the place of one format of a library, whose others are still needed.
      const bool is_replaced =
          has_several_formats(file.path) && !has_several_formats(first->info().path);
      if (is_replaced) continue;
      report(file,
             fmt::format("it is a duplicate: '{}' is loaded from {}", file.id, first->info().path));
    } else {
      try {
        add(workers ? remote_adapter(workers, file, claimant) : local_adapter(file, claimant),
            file);
      } catch (const ContractFault& fault) {
        report(file, fault.what());
      }
    }
  }

  std::vector<std::string> required = options.plugins.value_or(std::vector<std::string>());
  required.emplace_back(last_resort);
  for (const std::string& id : required) {
    if (find(id) == nullptr) throw not_loaded(id);
  }

  std::sort(detectors_.begin(), detectors_.end(), [](const auto& a, const auto& b) {
    return std::tie(b.info().priority, a.info().name) < std::tie(a.info().priority, b.info().name);
  });
}

void Registry::add(std::unique_ptr<Adapter> adapter, const PluginFile& file) {
  const PluginInfo& info = adapter->info();
  check_admission(info, file);
  std::vector<SelectorInfo> native;
  std::ranges::copy_if(info.selectors, std::back_inserter(native),
                       [](const SelectorInfo& selector) {
                         return find_selector(common_selectors(), selector.name) == nullptr;
                       });
  for (const PluginInfo& other : plugins_) {
    for (const SelectorInfo& selector : native) {
      if (find_selector(other.selectors, selector.name) == nullptr) continue;
      throw ContractFault(
          fmt::format("its selector '{}' clashes with that of {}", selector.name, other.path));
    }
  }

  selectors_.insert(selectors_.end(), native.begin(), native.end());
  for (std::size_t i = 0; i < info.detectors.size(); ++i) detectors_.push_back({adapter.get(), i});
  plugins_.push_back(info);
  adapters_.push_back(std::move(adapter));
}

// What is wrong with a whole library is said once, and not for each of its formats.
void Registry::report(const PluginFile& file, std::string cause) {
  const bool is_known = std::ranges::any_of(problems_, [&](const PluginProblem& problem) {
    return problem.path == file.path && problem.cause == cause;
  });
  if (!is_known) problems_.push_back({file.path, std::move(cause)});
}

const Adapter* Registry::claimant_of(const SourceView& source) const {
  for (const RankedDetector& detector : detectors_) {
    const Adapter& adapter = *detector.adapter;
    if (adapter.info().id == last_resort) continue;
    if (!source.is_text && !detector.info().accepts_binary) continue;
    if (adapter.detect(detector.position, source).kind == DetectorVerdict::Kind::claim)
      return &adapter;
  }
  return nullptr;
}

const Adapter* Registry::find(std::string_view id) const {
  for (const auto& adapter : adapters_) {
    if (adapter->info().id == id) return adapter.get();
  }
  return nullptr;
}

const Adapter& Registry::adapter(std::string_view id) const {
  if (const Adapter* found = find(id)) return *found;
  throw not_loaded(id);
}

Error Registry::not_loaded(std::string_view id) const {
  std::string cause = fmt::format("there is no {}.so in {}", id, fmt::join(folders_, ", "));
  if (contains(left_out_, id)) cause = mention(Remedy::plugins) + " leaves it out";
  for (const PluginProblem& problem : problems_) {
    if (std::ranges::count(formats_named_by(problem.path), id, &PluginFile::id) != 0) {
      cause = problem.path + ": " + problem.cause;
    }
  }
  return {ErrorKind::usage, "plugin-not-loaded",
          fmt::format("the plugin '{}' is not loaded: {}", id, cause)};
}

}  // namespace verbatim
