// Store::materialize_all.
#include <fcntl.h>

#include <boost/filesystem/operations.hpp>
#include <unordered_set>
#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "store/confined_file.hpp"
#include "store/names.hpp"
#include "store/sources.hpp"
#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {
namespace {

struct Plan {
  std::vector<std::string> names;
  std::vector<std::int64_t> sources;
};

Plan latest_versions(StoreFile& file) {
  const StoreFile::Connection database = file.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  Plan plan;
  LatestVersions latest(*database);
  std::unordered_set<std::int64_t> nameless;
  each_version(*database, [&](const Version& version) {
    if (!latest.contains(version)) return;
    if (version.name.empty() && !nameless.insert(version.source).second) return;
    plan.names.push_back(version.name.empty() ? source_of(*database, version).hash : version.name);
    plan.sources.push_back(version.source);
  });
  return plan;
}

File open_folder(const std::string& path) {
  boost::system::error_code failure;
  boost::filesystem::create_directories(path, failure);
  File folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) throw system_error("cannot write to " + path, failure ? failure.value() : errno);
  return folder;
}

}  // namespace

void Store::materialize_all(const std::string& folder, const RestoreOptions& options,
                            const TakeRecord& take, const TakeProblem& problem) const {
  const Plan plan = latest_versions(*file_);
  const std::vector<std::string> paths = restored_paths(plan.names);
  const File root = open_folder(folder);
  const std::string root_name = folder.substr(0, folder.find_last_not_of('/') + 1);

  const auto restore = [&](std::size_t index) -> std::optional<RestoredFile> {
    const StoreFile::Connection database = file_->connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    if (!is_named(*database, plan.sources[index]))
      return std::nullopt;  // It has been removed meanwhile.
    const StoredSource source =
        source_of(*database, {.name = plan.names[index], .source = plan.sources[index]});
    ConfinedFile output(root, root_name, paths[index], options.overwrite, *file_);
    read_source(*database, source, Check::hash,
                [&](std::string_view bytes) { output.write(bytes); });
    output.commit();
    return RestoredFile{plan.names[index], source.id(), root_name + '/' + paths[index]};
  };

  std::size_t next = 0;
  run_in_order(options.jobs, [&]() -> Task {
    file_->check_interruption();
    if (next == paths.size()) return {};
    return [&, index = next++](const WaitForTurn&) -> Finish {
      try {
        return [&, restored = restore(index)] {
          if (restored) take(restored->record());
        };
      } catch (const StoreFault&) {
        throw;
      } catch (const Error& error) {
        return [&, index, error] { problem(plan.names[index], error); };
      }
    };
  });
}

}  // namespace verbatim
