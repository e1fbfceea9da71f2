#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <verbatim/check.hpp>

#include "check/checks.hpp"
#include "plugins/descriptor.hpp"
#include "records/faults.hpp"
#include "registry/registry.hpp"

namespace verbatim {
namespace {

using namespace check;
using Status = CheckResult::Status;

struct NamedCheck {
  const char* name;
  std::string (*run)(const Subject&, const Samples&);
  bool is_basic = false;  // If it fails, the later ones would only meet the same fault.
};

constexpr std::array checks{
    NamedCheck{"detection", &check_detection, true},
    NamedCheck{"answers", &check_answers, true},
    NamedCheck{"origins", &check_origins},
    NamedCheck{"declines", &check_declines},
    NamedCheck{"determinism", &check_determinism, true},
    NamedCheck{"one-pass", &check_one_pass},
    NamedCheck{"early-stop", &check_early_stop},
    NamedCheck{"limits", &check_limits},
    NamedCheck{"truncation", &check_truncation},
    NamedCheck{"mutation", &check_mutation},
    NamedCheck{"threads", &check_threads},
};

// Beyond what loading demands, users need help for each flag, and a name for the model.
void require_descriptions(const PluginInfo& plugin) {
  if (plugin.version.empty()) throw ContractFault("it has no version");
  if (plugin.representation_type.empty()) throw ContractFault("it has no representation type");
  if (plugin.selectors.empty()) throw ContractFault("it has no selector");
  for (const SelectorInfo& selector : plugin.selectors) {
    if (selector.help.empty()) {
      throw ContractFault(fmt::format("the selector '{}' has no help", selector.name));
    }
  }
}

Subject load(const PluginFile& file, const Isolation& isolation) {
  try {
    Subject subject(Worker(std::make_shared<Process>(isolation)).load(file), isolation);
    check_admission(subject.info, file);
    require_descriptions(subject.info);
    return subject;
  } catch (const WorkerLost& lost) {
    throw Violation(fmt::format("{}: while loading, it {}", file.path, lost.what()));
  } catch (const ContractFault& fault) {
    throw Violation(fmt::format("{}: {}", file.path, fault.what()));
  }
}

Samples samples_for(const Subject& subject, const std::vector<Source>& sources) {
  Samples samples{.given = sources.size()};
  for (const Source& source : sources) {
    samples.all.push_back({std::string(source.bytes()), source.name(),
                           source.name().empty() ? "a sample with no name" : source.name()});
  }
  for (Sample& sample : generic_samples()) samples.all.push_back(std::move(sample));
  std::copy_if(samples.all.begin(), samples.all.end(), std::back_inserter(samples.accepted),
               [&](const Sample& sample) { return subject.accepts(sample); });
  return samples;
}

template <class Run>
CheckResult result_of(const char* name, Run run) {
  try {
    return {name, Status::passed, run()};
  } catch (const Violation& violation) {
    return {name, Status::failed, violation.what()};
  }
}

bool check_format(const PluginFile& file, const std::vector<Source>& samples,
                  const Isolation& isolation, const std::function<void(CheckResult)>& take) {
  std::optional<Subject> subject;
  take(result_of("descriptor", [&] {
    const PluginInfo& info = subject.emplace(load(file, isolation)).info;
    return fmt::format("{} {} ({})", info.id, info.version, info.media_type);
  }));
  const Samples tried = subject ? samples_for(*subject, samples) : Samples();

  bool conforms = subject.has_value();
  const char* obstacle = subject ? nullptr : "descriptor";
  for (const NamedCheck& check : checks) {
    if (obstacle != nullptr) {
      take({check.name, Status::skipped, fmt::format("'{}' has to pass first", obstacle)});
      continue;
    }
    const CheckResult result = result_of(check.name, [&] { return check.run(*subject, tried); });
    if (result.status == Status::failed) conforms = false;
    if (result.status == Status::failed && check.is_basic) obstacle = check.name;
    take(result);
  }
  return conforms;
}

}  // namespace

bool check_plugin(const std::string& library, const std::vector<Source>& samples,
                  const Isolation& isolation, const std::function<void(const CheckResult&)>& take,
                  const std::vector<std::string>& formats) {
  if (::access(library.c_str(), R_OK) != 0) throw system_error("cannot read " + library);
  const std::vector<PluginFile> named = formats_named_by(library);
  for (const std::string& id : formats) {
    if (std::ranges::count(named, id, &PluginFile::id) != 0) continue;
    throw Error(ErrorKind::usage, "usage", fmt::format("{} is not named for '{}'", library, id));
  }

  bool conforms = true;
  for (const PluginFile& file : named) {
    if (!formats.empty() && std::ranges::count(formats, file.id) == 0) continue;
    conforms &= check_format(file, samples, isolation, [&](CheckResult result) {
      result.plugin = file.id;
      take(result);
    });
  }
  return conforms;
}

}  // namespace verbatim
