#include "store/findings.hpp"

#include <algorithm>
#include <stdexcept>
#include <variant>

#include "document/reading.hpp"
#include "store/format.hpp"
#include "store/pieces.hpp"
#include "store/reopen.hpp"

namespace verbatim {
namespace {

// `data` is JSON of `length` bytes, as a zstd frame with a checksum. Most sources have none.
constexpr const char* findings_schema = R"(
CREATE TABLE findings (
  source INTEGER NOT NULL,
  format TEXT NOT NULL,
  encoding TEXT NOT NULL,
  text_profile TEXT NOT NULL,
  plugin_version TEXT NOT NULL,
  length INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (source, format, encoding)) WITHOUT ROWID;
)";

// In place of a format, for the findings about the files in a source. No plugin can have this id.
constexpr const char* of_members = "(members)";

// ---- As JSON ----

// The details are a list, since parsing does not keep the order of fields.
Record kept_form_of(const Error& problem) {
  List details;
  for (const auto& [name, value] : problem.details().fields()) {
    details.emplace_back(List{name, value});
  }
  return {{"kind", static_cast<int>(problem.kind())},
          {"code", problem.code()},
          {"message", problem.what()},
          {"details", std::move(details)}};
}

Error problem_from(const Value& kept) {
  Record details;
  for (const Value& pair : kept["details"].list()) {
    details.add(pair.list().at(0).string(), pair.list().at(1));
  }
  return {static_cast<ErrorKind>(kept["kind"].integer()), kept["code"].string(),
          kept["message"].string(), std::move(details)};
}

Warning warning_from(const Value& kept) {
  Warning warning{kept["code"].string(), kept["message"].string(), kept["span"].span()};
  if (const Value* parts = kept.record().find("parts")) {
    const Value& part = parts->list().at(0);
    warning.part = {part["name"].string(), part.span().start, part.span().end};
  }
  return warning;
}

std::string json_of(const Findings& findings) {
  if (!findings.problem && findings.warnings.empty()) return {};
  Record record{{"warnings", records_of(findings.warnings)}};
  if (findings.problem) record.add("problem", kept_form_of(*findings.problem));
  return to_json(record);
}

// Nothing if they are damaged.
std::optional<Findings> unpacked_findings(std::string_view frame, std::uint64_t length) {
  constexpr std::uint64_t longest = std::uint64_t{64} << 20U;
  if (length == 0 && frame.empty()) return Findings();
  std::string json(std::min(length, longest), '\0');
  if (!decompress(frame, json.data(), json.size())) return std::nullopt;
  try {
    const Value kept = parse_json(json);
    Findings findings;
    for (const Value& one : kept["warnings"].list()) findings.warnings.push_back(warning_from(one));
    if (const Value* problem = kept.record().find("problem")) {
      findings.problem = problem_from(*problem);
    }
    return findings;
  } catch (const Error&) {
    return std::nullopt;
  } catch (const std::out_of_range&) {
    return std::nullopt;
  } catch (const std::bad_variant_access&) {
    return std::nullopt;
  }
}

// ---- The table ----

bool has_findings(Database& database) { return has_derived_table(database, "findings"); }

void write_findings(Database& database, std::int64_t source, const KeptFindings& kept) {
  const std::string json = json_of(kept.findings);
  const std::string frame = json.empty() ? "" : compress(json);
  database.run("REPLACE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)", source, kept.format,
               kept.encoding, kept.text_profile, kept.plugin_version, std::ssize(json),
               Blob{frame});
}

// The table must be there.
std::vector<KeptFindings> read_findings(Database& database, std::int64_t source) try {
  std::vector<KeptFindings> all;
  for (Rows rows = database.query("SELECT format, encoding, text_profile, plugin_version, length, "
                                  "data FROM findings WHERE source = ?",
                                  source);
       rows.next();) {
    std::optional<Findings> findings = unpacked_findings(rows.bytes(5), rows.integer(4));
    if (!findings) continue;
    all.push_back(
        {rows.string(0), rows.string(1), rows.string(2), rows.string(3), *std::move(findings)});
  }
  return all;
} catch (const StoreFault& fault) {
  // Damage to what is derived must not keep a store from being listed or merged.
  if (!fault.is_of_tables()) throw;
  return {};
}

std::optional<KeptFindings> kept_as(Database& database, std::int64_t source,
                                    const std::string& format, const std::string& encoding) {
  for (KeptFindings& kept : read_findings(database, source)) {
    if (kept.format == format && kept.encoding == encoding) return std::move(kept);
  }
  return std::nullopt;
}

// Those that `kept` would replace. Makes the table if there is none.
std::optional<KeptFindings> rival_of(Database& database, std::int64_t source,
                                     const KeptFindings& kept) {
  if (!has_findings(database)) database.script(findings_schema);
  return kept_as(database, source, kept.format, kept.encoding);
}

const PluginInfo* plugin_of(const Engine* engine, const Version& version) {
  if (engine == nullptr) return nullptr;
  const auto plugin = std::ranges::find(engine->plugins(), version.format, &PluginInfo::id);
  return plugin != engine->plugins().end() ? &*plugin : nullptr;
}

bool have_one_maker(const KeptFindings& one, const KeptFindings& other) {
  return one.text_profile == other.text_profile && one.plugin_version == other.plugin_version;
}

}  // namespace

Findings examine(Document& document) {
  Findings findings;
  try {
    reading_of(document).text_alone();
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
    findings.problem = error;
  }
  findings.warnings = document.warnings();
  return findings;
}

std::optional<Findings> examine(const Engine& engine, StoreFile& file, const Version& version,
                                const Limits& limits) try {
  const Source source = [&] {
    const StoreFile::Connection database = file.connect();
    const Transaction snapshot(*database, Transaction::Kind::read);
    return load_source(file, *database, source_of(*database, version), Check::hash,
                       limits.document_bytes);
  }();
  Document document = reopen(engine, source.renamed(version.name), version, {.limits = limits});
  return examine(document);
} catch (const StoreFault&) {
  throw;
} catch (const Error& error) {
  if (!is_finding(error)) return std::nullopt;
  return Findings{error};
} catch (const std::bad_alloc&) {
  return std::nullopt;
}

bool is_finding(const Error& error) {
  if (is_out_of_memory(error)) return false;
  return error.kind() == ErrorKind::decline || error.kind() == ErrorKind::plugin;
}

KeptFindings findings_to_keep(const Engine& engine, const Version& version, Findings findings) {
  const PluginInfo* plugin = plugin_of(&engine, version);
  return {version.format, version.encoding, plugin != nullptr ? plugin->text_profile : "",
          plugin != nullptr ? plugin->version : "", std::move(findings)};
}

void keep_findings(Database& database, std::int64_t source, const KeptFindings& kept) {
  if (const auto old = rival_of(database, source, kept); old && have_one_maker(*old, kept)) {
    if (!old->findings.problem && kept.findings.problem) return;
    if (json_of(old->findings) == json_of(kept.findings)) return;
  }
  write_findings(database, source, kept);
}

void replace_findings(Database& database, std::int64_t source, const KeptFindings& kept) {
  if (!has_findings(database)) database.script(findings_schema);
  write_findings(database, source, kept);
}

void keep_findings_if_none(Database& database, std::int64_t source, const KeptFindings& kept) {
  if (!rival_of(database, source, kept)) write_findings(database, source, kept);
}

void keep_as_opened(Database& database, const std::string& id,
                    const std::optional<Error>& problem) {
  try {
    replace_findings(database, source_with_id(database, id).row,
                     {.format = of_members, .findings = {problem}});
  } catch (const StoreFault&) {
    throw;
  } catch (const Error&) {
    // It has been removed meanwhile.
  }
}

void drop_findings(Database& database, std::int64_t source) {
  if (has_findings(database)) database.run("DELETE FROM findings WHERE source = ?", source);
}

void drop_findings_of_text(Database& database, std::int64_t source) {
  if (!has_findings(database)) return;
  database.run("DELETE FROM findings WHERE source = ? AND format != ?", source,
               std::string(of_members));
}

std::vector<KeptFindings> kept_findings(Database& database, std::int64_t source) {
  if (!has_findings(database)) return {};
  return read_findings(database, source);
}

KnownFindings::KnownFindings(Database& database, const Engine* engine)
    : database_(database), engine_(engine), has_table_(has_findings(database)) {}

std::optional<KeptFindings> KnownFindings::kept_of(const Version& version) const {
  if (!has_table_) return std::nullopt;
  return kept_as(database_, version.source, version.format, version.encoding);
}

std::optional<Findings> KnownFindings::of(const Version& version) const {
  std::optional<Findings> own;
  std::optional<Findings> members;
  const PluginInfo* plugin = plugin_of(engine_, version);
  std::vector<KeptFindings> all;
  if (has_table_) all = read_findings(database_, version.source);
  for (KeptFindings& kept : all) {
    const bool is_stale =
        !version.opaque && plugin != nullptr && plugin->text_profile != kept.text_profile;
    if (kept.format == of_members) {
      members = std::move(kept.findings);
    } else if (kept.format == version.format && kept.encoding == version.encoding && !is_stale) {
      own = std::move(kept.findings);
    }
  }
  // Its message names a file inside, which may lie outside the scope.
  if (members && members->problem && database_.has_scope()) {
    members->problem = Error(ErrorKind::decline, "unread-part", "not all files in it are stored");
  }
  if (version.opaque) {
    if (members) return members;
    if (own && own->problem) return own;
    return Findings{Error(ErrorKind::decline, "opaque", "no plugin read it when it was stored")};
  }
  if (own && members && members->problem) {
    own->warnings.push_back({"unread-part", members->problem->what(), {}});
  }
  return own;
}

bool KnownFindings::are_due(const Version& version) const {
  if (plugin_of(engine_, version) == nullptr) return false;
  const std::optional<KeptFindings> kept = kept_of(version);
  if (!kept || !have_one_maker(*kept, findings_to_keep(*engine_, version, {}))) return true;
  return kept->findings.problem && !version.opaque;  // The limits may be higher today.
}

bool KnownFindings::are_empty(const Version& version) const {
  const std::optional<KeptFindings> kept = kept_of(version);
  return kept && !kept->findings.problem && kept->findings.warnings.empty() && !are_due(version);
}

}  // namespace verbatim
