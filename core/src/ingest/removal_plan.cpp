// A member does not say which version of its outer file it came from, but its times do: it is
// stored right after that version, and so before any other is.
#include "ingest/removal_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "store/containment.hpp"
#include "store/names.hpp"

namespace verbatim {
namespace {

// The time in which one version of an outer file may have given members.
struct Tenure {
  Timestamp start = 0;
  Timestamp end = INT64_MAX;

  [[nodiscard]] bool holds(Timestamp time) const { return start <= time && time < end; }
};

Tenure tenure_of(const Version& outer, const std::vector<Version>& all) {
  Tenure tenure{outer.ingested_at};
  for (const Version& other : all) {
    for (const Timestamp time : {other.ingested_at, other.seen_at}) {
      if (time > outer.seen_at) tenure.end = std::min(tenure.end, time);
    }
  }
  return tenure;
}

// The `seen_at` of a record is its own date.
Timestamp last_unpacked(const Version& member) {
  return member.is_record() ? member.ingested_at : member.seen_at;
}

class RemovalPlanner {
 public:
  explicit RemovalPlanner(Database& database) : database_(database) {}

  RemovalPlan plan(const std::string& reference) && {
    if (reference.starts_with(id_prefix)) {
      add_id(reference);
    } else if (!reference.empty()) {
      add_name_or_place(reference);
    }
    if (plan_.sources.empty()) throw not_stored(reference);
    for (const Version& version : named_) check_is_not_held(version);
    std::erase_if(plan_.kept, [&](const Version& version) { return goes(version); });
    return std::move(plan_);
  }

 private:
  void add_id(const std::string& id) {
    const Lookup lookup = look_up(database_, id);
    plan_.sources.insert(lookup.source.row);
    for (const Version& version : lookup.versions) add_named(version);
    for (const Version& version : lookup.versions) {
      const std::vector<Version>& all = versions_called(version.name);
      const std::string outer = version.name.empty() ? nameless_outer : version.name;
      if (std::ranges::all_of(all, [&](const Version& one) { return goes(one); })) {
        add_members(outer);
      } else {
        add_members(outer, tenure_of(version, all));
      }
    }
  }

  void add_name_or_place(const std::string& reference) {
    try {
      const std::vector<Version> versions = look_up(database_, reference).versions;
      for (const Version& version : versions) add_named(version);
      return add_members(versions.front().name);
    } catch (const Error& error) {
      if (error.code() != "not-stored") throw;
    }
    // A folder, or a web archive of which only the records are stored.
    const auto take = [&](const Version& version) { add_named(version); };
    for (const std::string& place : {reference, stored_name(reference)}) {
      each_version_below(database_, place, take);
      each_version_inside(database_, place, take);
      // Pages are named by their URLs, and not after their archives.
      for (const Version& version : versions_starting(database_, as_folder(place))) take(version);
      if (named_.empty()) continue;
      plan_.places.insert(place);
      return;
    }
  }

  void add_members(const std::string& outer) {
    plan_.places.insert(outer);
    each_version_inside(database_, outer, [&](const Version& member) { add(member); });
  }

  void add_members(const std::string& outer, Tenure tenure) {
    each_version_inside(database_, outer, [&](Version member) {
      const bool gave_first = tenure.holds(member.ingested_at);
      const bool gave_last = tenure.holds(last_unpacked(member));
      if (gave_first && gave_last) return add(member);
      if (gave_first) member.ingested_at = member.seen_at;
      if (gave_last) member.seen_at = member.ingested_at;
      if (gave_first || gave_last) plan_.kept.push_back(std::move(member));
    });
  }

  void add_named(const Version& version) {
    if (!goes(version)) named_.push_back(version);
    add(version);
  }

  void add(const Version& version) {
    if (!rows_.insert(version.row).second) return;
    plan_.versions.push_back(version);
    plan_.sources.insert(version.source);
  }

  [[nodiscard]] bool goes(const Version& version) const { return rows_.contains(version.row); }

  void check_is_not_held(const Version& member) {
    for (const std::string& name : outer_names(member)) {
      for (const Version& outer : versions_called(name)) {
        if (!goes(outer)) throw held_by(name);
      }
      if (name != nameless_outer) continue;
      const std::vector<Version>& nameless = versions_called("");
      for (const Version& outer : nameless) {
        const Timestamp time = last_unpacked(member);
        if (goes(outer) || outer.ingested_at > time) continue;
        if (tenure_of(outer, nameless).holds(time)) throw held_by(source_of(database_, outer).id());
      }
    }
  }

  static Error held_by(const std::string& outer) {
    return {ErrorKind::usage,
            "inside-another",
            fmt::format("its bytes would stay in the store, inside {}; remove that instead", outer),
            {{"outer", outer}}};
  }

  const std::vector<Version>& versions_called(const std::string& name) {
    const auto [entry, is_new] = by_name_.try_emplace(name);
    if (is_new) entry->second = versions_named(database_, name);
    return entry->second;
  }

  Database& database_;
  RemovalPlan plan_;
  std::set<std::int64_t> rows_;  // Of the versions that go.
  std::vector<Version> named_;   // Those that the reference itself stands for.
  std::map<std::string, std::vector<Version>> by_name_;
};

}  // namespace

RemovalPlan plan_removal(Database& database, const std::string& reference) {
  return RemovalPlanner(database).plan(reference);
}

}  // namespace verbatim
