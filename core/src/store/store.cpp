// Opening a store, and reading one source of it. The Store's other calls have files of their own.
#include <fmt/format.h>

#include <verbatim/output_file.hpp>
#include <verbatim/store.hpp>

#include "store/containment.hpp"
#include "store/findings.hpp"
#include "store/names.hpp"
#include "store/reopen.hpp"
#include "store/sources.hpp"
#include "store/store_file.hpp"
#include "store/versions.hpp"
#include "text/url.hpp"

namespace verbatim {
namespace {

// A longer source is read twice, to check it and then to hand it over.
constexpr std::uint64_t most_materialized_in_memory = std::uint64_t{16} << 20U;

}  // namespace

std::string url_of_name(const std::string& name, std::uint64_t pdf_page) {
  std::string url = name;
  if (!is_web_url(name)) {
    if (!name.starts_with('/')) return {};
    const std::vector<std::string> outer = outer_names(name);
    if (!outer.empty()) return file_url(outer.front());
    url = file_url(name);
  }
  if (pdf_page == 0) return url;
  return url.substr(0, url.find('#')) + "#page=" + std::to_string(pdf_page);
}

Store::Store(const std::string& path, StoreOptions options)
    : file_(std::make_shared<StoreFile>(path, std::move(options))) {}

Document Store::open(const Engine& engine, const std::string& reference,
                     const ReadOptions& options) const {
  const auto [version, source] = [&] {
    const StoreFile::Connection database = file_->connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    const Lookup lookup = look_up(*database, reference);
    return std::pair{
        version_to_follow(lookup, options),
        load_source(*file_, *database, lookup.source, Check::hash, options.limits.document_bytes)};
  }();
  return reopen(engine, source.renamed(reference), version, options);
}

Findings Store::findings(const Engine& engine, const std::string& reference) const {
  {
    const StoreFile::Connection database = file_->connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    const Version version = version_to_follow(look_up(*database, reference), {});
    if (auto kept = KnownFindings(*database, &engine).of(version)) return *std::move(kept);
  }
  Document document = open(engine, reference);
  return examine(document);
}

void Store::materialize(const std::string& reference,
                        const std::function<void(std::string_view)>& take) const {
  const StoreFile::Connection database = file_->connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const StoredSource stored = look_up(*database, reference).source;
  const Source checked =
      load_source(*file_, *database, stored, Check::hash, most_materialized_in_memory);
  if (checked.is_whole()) {
    take(checked.bytes());
  } else {
    read_source(*database, stored, Check::checksums, take);
  }
}

void Store::materialize(const std::string& reference, const std::string& path) const {
  if (belongs_to_store(path, file_->path())) {
    throw Error(ErrorKind::usage, "is-the-store",
                fmt::format("{} is the store itself; write to another file", path));
  }
  std::optional<OutputFile> output;  // Opened late, as that may block on a pipe.
  materialize(reference, [&](std::string_view bytes) {
    if (!output) output.emplace(path);
    output->write(bytes);
  });
  output->commit();
}

}  // namespace verbatim
