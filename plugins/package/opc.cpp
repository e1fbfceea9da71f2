#include "package/opc.hpp"

#include "package/metadata.hpp"
#include "package/reference.hpp"

namespace verbatim::package {
namespace {

constexpr Vocabulary names(
    "rel:Relationship types:Override dc:title dc:creator dc:subject dc:description dc:language "
    "dc:identifier dcterms:created dcterms:modified cp:keywords cp:category cp:lastModifiedBy "
    "cp:revision cp:contentStatus cp:version");

constexpr auto properties = std::to_array<Property>({
    {names["dc:title"], "title"},
    {names["dc:creator"], "author"},
    {names["dc:subject"], "subject"},
    {names["dc:description"], "description"},
    {names["dc:language"], "language"},
    {names["dc:identifier"], "identifier"},
    {names["dcterms:created"], "created"},
    {names["dcterms:modified"], "modified"},
    {names["cp:keywords"], "keywords"},
    {names["cp:category"], "category"},
    {names["cp:lastModifiedBy"], "lastModifiedBy"},
    {names["cp:revision"], "revision"},
    {names["cp:contentStatus"], "status"},
    {names["cp:version"], "version"},
});

}  // namespace

Relationships::Relationships(Parts& parts, std::string_view source) : parts_(&parts) {
  std::string name(folder_of(source));
  const std::string_view file = source.substr(name.size());
  name.append("_rels/").append(file).append(".rels");
  const Member* list = parts.archive().find(name);
  if (list == nullptr) missing_list_ = name;
  for (const Element entry : parts.read_xml(list, names).children()) {
    if (entry.name() != names["rel:Relationship"]) continue;
    const std::string_view type = entry.attribute_view("Type").value_or("");
    std::string target = entry.attribute("Target").value_or("");
    const bool is_external = entry.attribute_view("TargetMode") == "External";
    const Member* member = is_external ? nullptr : find_target(parts.archive(), source, target);
    by_id_.emplace(entry.attribute("Id").value_or(""), all_.size());
    all_.push_back({std::string(type.substr(type.rfind('/') + 1)), std::move(target),
                    entry.attribute_span("Target"), member, is_external});
  }
}

void Relationships::expect(std::string_view lost, Span reference) const {
  if (missing_list_.empty()) return;
  parts_->warn_of_missing("the part " + missing_list_ + " is not in the package, so " +
                              std::string(lost) + " are not read",
                          reference);
}

const Relationship* Relationships::with_id(const std::optional<std::string>& id) const {
  const auto found = id ? by_id_.find(*id) : by_id_.end();
  return found == by_id_.end() ? nullptr : &all_[found->second];
}

const Member* Relationships::member_with_id(const std::optional<std::string>& id) const {
  const Relationship* relationship = with_id(id);
  return relationship == nullptr ? nullptr : relationship->member;
}

const Member* Relationships::member_of_type(std::string_view type) const {
  for (const Relationship& relationship : all_) {
    if (relationship.type != type) continue;
    if (relationship.member == nullptr && !relationship.is_external) {
      parts_->warn_of_missing(
          "the part " + relationship.target + " (" + relationship.type + ") is not in the package",
          relationship.target_span.value_or(Span{}));
    }
    return relationship.member;
  }
  return nullptr;
}

const Member& main_member(Parts& parts) {
  if (const Member* named = Relationships(parts, "").member_of_type("officeDocument")) {
    return *named;
  }

  const Archive& archive = parts.archive();
  for (const Element entry :
       parts.read_xml(archive.find("[Content_Types].xml"), names).children()) {
    if (entry.name() != names["types:Override"]) continue;
    if (!entry.attribute("ContentType").value_or("").ends_with(".main+xml")) continue;
    const Member* member = find_target(archive, "", entry.attribute("PartName").value_or(""));
    if (member != nullptr) return *member;
  }
  throw plugin::Decline("malformed", "it is a ZIP file without a main document");
}

void answer_core_properties(Parts& parts, plugin::Items& items) {
  const Member* core = Relationships(parts, "").member_of_type("core-properties");
  push_metadata(parts.read_xml(core, names), properties, items);
}

}  // namespace verbatim::package
