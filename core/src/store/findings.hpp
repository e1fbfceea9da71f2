// The table `findings`: what reading a source came across, so that it can be told without reading
// the source again. It is derived, is made when first needed, and can be dropped at any time. The
// functions that write need a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>
#include <verbatim/store.hpp>

#include "store/store_file.hpp"
#include "store/versions.hpp"

namespace verbatim {

// Those of one source, read in one way.
struct KeptFindings {
  std::string format;
  std::string encoding;
  // Of the plugin that made them. They hold for as long as the text does. A later version of the
  // plugin may know more, and so takes their place when it reads the source.
  std::string text_profile;
  std::string plugin_version;
  Findings findings;
};

// Reads all of the text.
Findings examine(Document& document);
// Nothing if its bytes cannot be had, or its plugin is not loaded.
std::optional<Findings> examine(const Engine& engine, StoreFile& file, const Version& version,
                                const Limits& limits);
// Whether an error is about the source or its plugin, and so belongs among the findings.
bool is_finding(const Error& error);

KeptFindings findings_to_keep(const Engine& engine, const Version& version, Findings findings);

// Once a plugin has read a source, a later failure of the same plugin is not kept: its cause is a
// lower limit, or chance.
void keep_findings(Database& database, std::int64_t source, const KeptFindings& kept);
// For those that come with an entry of the index, since they say why that is empty.
void replace_findings(Database& database, std::int64_t source, const KeptFindings& kept);
// For those of another store, which may be older than any that are here.
void keep_findings_if_none(Database& database, std::int64_t source, const KeptFindings& kept);
// Notes that the files in the source of this id have been stored too, but for `problem`.
void keep_as_opened(Database& database, const std::string& id, const std::optional<Error>& problem);
void drop_findings(Database& database, std::int64_t source);
// The same, but for those about the files in it.
void drop_findings_of_text(Database& database, std::int64_t source);

// All of a source, whatever made them, but for those that are damaged.
std::vector<KeptFindings> kept_findings(Database& database, std::int64_t source);

// What is kept of the versions of a store, within one transaction.
class KnownFindings {
 public:
  // Without an engine, stale findings pass for today's.
  KnownFindings(Database& database, const Engine* engine);

  // Nothing if they are not known, or are about another text than the engine's plugin gives. An
  // opaque version has its decline, unless all the files in it are stored.
  [[nodiscard]] std::optional<Findings> of(const Version& version) const;
  // Whether reading a version again could tell anything new.
  [[nodiscard]] bool are_due(const Version& version) const;
  // Whether today's plugin has read it without a decline or a warning.
  [[nodiscard]] bool are_empty(const Version& version) const;

 private:
  [[nodiscard]] std::optional<KeptFindings> kept_of(const Version& version) const;

  Database& database_;
  const Engine* engine_;
  bool has_table_;
};

}  // namespace verbatim
