#include "package/archive.hpp"

#include "package/zip_directory.hpp"

namespace verbatim::package {

void Archive::set_members(std::vector<Member> members) {
  members_ = std::move(members);
  by_name_.reserve(members_.size());
  by_folded_name_.reserve(members_.size());
  for (const Member& member : members_) {
    // Programs differ in which of the two they read, so a citation could not be checked.
    if (!by_name_.emplace(member.name, &member).second) {
      throw plugin::Decline("malformed", "it has two members named " + member.name);
    }
    by_folded_name_.emplace(member.folded_name, &member);
  }
}

const Member* Archive::named(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

const Member* Archive::find(std::string_view name) const {
  if (const Member* member = named(name)) return member;
  const auto found = by_folded_name_.find(folded_name(name));
  return found == by_folded_name_.end() ? nullptr : found->second;
}

}  // namespace verbatim::package
