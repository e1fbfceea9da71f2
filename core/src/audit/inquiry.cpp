#include "audit/inquiry.hpp"

#include <algorithm>
#include <filesystem>

#include "text/url.hpp"

namespace verbatim {

Inquiry::Inquiry(std::string_view answer, const AnswerParts& parts, const AuditOptions& options,
                 const Judge& judge)
    : answer_(answer),
      parts_(parts),
      options_(options),
      judge_(judge),
      terms_(parts.statements, parts.language),
      dossier_(parts) {}

// An answer may well be one sentence that is all of a source. But a source does not quote itself.
bool Inquiry::is_the_answer(const Source& source) const {
  const std::filesystem::path own(options_.path);
  std::error_code ignored;
  if (std::filesystem::equivalent(own, source.name(), ignored)) return true;
  if (!source.is_whole() || source.bytes() != answer_) return false;
  const bool cites = !options_.lines && (!parts_.quotes.empty() || !parts_.attributions.empty());
  return cites || !std::filesystem::is_regular_file(own, ignored) ||
         own.filename() == std::filesystem::path(source.name()).filename();
}

bool Inquiry::admit(AuditedSource& source) {
  if (is_the_answer(source.source()) || is_audit_output(source.source().bytes())) return false;
  source.read(terms_);
  {
    const std::lock_guard lock(mutex_);
    dossier_.sources.add(source.source().name());
  }
  if (source.whole().size() == 0) {
    note_source({source.source().name(), source.source().id()},
                Error(ErrorKind::decline, "no-text", "it has no text"));
  }
  return true;
}

std::vector<std::size_t> Inquiry::note_source(const SourceNames& names,
                                              const std::optional<Error>& problem) {
  std::vector<std::size_t> naming;
  for (std::size_t index = 0; index < parts_.attributions.size(); ++index) {
    const Attribution& attribution = parts_.attributions[index];
    if (attribution.kind != Attribution::Kind::pages && is_called(names, attribution))
      naming.push_back(index);
  }
  const std::lock_guard lock(mutex_);
  dossier_.sources.add(names.name);
  if (problem) dossier_.unreadable.emplace(names.name, *problem);
  for (const std::size_t index : naming) {
    dossier_.names[index].exists = true;
    if (problem) dossier_.names[index].problem = problem;
  }
  return naming;
}

std::optional<std::vector<Slice>> Inquiry::regions_named(
    AuditedSource& source, std::span<const std::size_t> attributions) {
  std::optional<std::vector<Slice>> regions;
  for (const std::size_t index : attributions) {
    const std::string& name = parts_.attributions[index].written;
    if (is_web_url(name) &&
        source.text().text().find(name.substr(name.find("//") + 2)) != std::string_view::npos) {
      const std::lock_guard lock(mutex_);
      dossier_.names[index].is_passed_on = true;
    }
    if (!source.is_called(parts_.attributions[index])) continue;
    const std::vector<Slice> own = source.regions_of(parts_.attributions[index]);
    if (!regions) regions.emplace();
    regions->insert(regions->end(), own.begin(), own.end());
    const std::lock_guard lock(mutex_);
    dossier_.names[index].exists = true;
  }
  return regions;
}

template <class Kind, class Ask>
void Inquiry::sort_into(SortedEvidence<Kind>& evidence, AuditedSource& source,
                        std::span<const std::size_t> attributions, Age age, Ask ask) {
  const std::vector whole{source.whole()};
  const std::optional<std::vector<Slice>> named = regions_named(source, attributions);
  if (age == Age::successor) return ask(evidence.successor, whole);
  if (age == Age::current) {
    if (named) ask(evidence.named, *named);
    return ask(evidence.anywhere, whole);
  }
  const bool names_others = !named && with_dossier([&](const Dossier& dossier) {
    return std::ranges::any_of(attributions,
                               [&](std::size_t index) { return dossier.names[index].exists; });
  });
  if (!names_others) ask(evidence.earlier, whole);
}

void Inquiry::ask_about_quote(AuditedSource& source, std::size_t quote, Age age,
                              bool needs_nearest) {
  const AnswerQuote& own = parts_.quotes[quote];
  sort_into(dossier_.quotes[quote], source, own.attributions, age,
            [&](QuoteEvidence& kept, std::span<const Slice> regions) {
              const bool has_words = with_dossier([&](const Dossier&) { return kept.has_words(); });
              QuoteEvidence found(source, regions, own, options_.offset_unit,
                                  needs_nearest && !has_words);
              if (options_.pictures && found.best() != nullptr) source.illustrate(*found.best());
              const std::lock_guard lock(mutex_);
              kept.join(std::move(found));
            });
}

void Inquiry::ask_about_claim(AuditedSource& source, std::size_t claim, Age age) {
  sort_into(dossier_.claims[claim], source, parts_.claims[claim].attributions, age,
            [&](ClaimEvidence& kept, std::span<const Slice> regions) {
              const auto is_wanted = [&](const Relevance& relevance) {
                return with_dossier([&](const Dossier&) { return kept.would_keep(relevance); });
              };
              std::optional<SourceEvidence> found = gather_evidence(
                  source, regions, terms_, claim, &kept == &dossier_.claims[claim].named, judge_,
                  options_.offset_unit, is_wanted);
              if (!found) return;
              const bool leads =
                  with_dossier([&](const Dossier&) { return kept.would_lead(found->relevance); });
              if (options_.pictures && leads) illustrate(*found, source);
              const std::lock_guard lock(mutex_);
              kept.add(std::move(*found));
            });
}

}  // namespace verbatim
