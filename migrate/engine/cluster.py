"""The cluster that a run aims at: which releases it has, and what it serves."""

from collections.abc import Iterable
from functools import cache, cached_property

from migrate.engine.findings import ProductRelease
from migrate.engine.inventory import Inventory
from migrate.engine.routing import Route, Router
from migrate.engine.settings import Settings
from migrate.kube.objects import Api
from migrate.kube.releases import Release
from migrate.kube.version_finder import VersionFinder
from migrate.language.catalogue import Catalogue
from migrate.language.entry import RuleEntry
from migrate.language.loader import ConfigurationError


class TargetCluster:
    def __init__(
        self, catalogue: Catalogue, settings: Settings, inventory: Inventory | None = None
    ) -> None:
        self.inventory = inventory or Inventory()
        self.catalogue = catalogue
        self.settings = settings
        self.target = settings.target or catalogue.newest
        addons = [name for name, pack in catalogue.packs.items() if pack.addon]
        if unknown := settings.addons.keys() - {*addons, "all"}:
            known = ", ".join(addons)
            raise ConfigurationError(f"there is no add-on {min(unknown)!r}; there are {known}")
        entries = list(catalogue.entries.values())
        self._router = Router(
            entries, settings.enable, self._is_active, self.is_served, self._is_gone
        )

    def _is_active(self, entry: RuleEntry) -> bool:
        rule = entry.rule
        is_due = rule.since is None or self.has_reached(entry.pack, rule.since)
        return is_due and not entry.converter and (self.is_on(entry.pack) or rule.always)

    def release(self, pack: str) -> Release:
        described = self.catalogue.packs[pack]
        if not described.addon:
            return self.target
        return self.settings.addons.get(pack) or described.newest or self.target

    def is_on(self, pack: str) -> bool:
        addons = self.settings.addons
        return not self.catalogue.packs[pack].addon or pack in addons or "all" in addons

    def milestone(self, pack: str, name: str) -> Release:
        return self.catalogue.packs[pack].milestones[name]

    def has_reached(self, pack: str, milestone: str) -> bool:
        return self.release(pack) >= self.milestone(pack, milestone)

    def product_release(self, pack: str, release: Release) -> ProductRelease:
        product = pack if self.catalogue.packs[pack].addon else "Kubernetes"
        return ProductRelease(product, release, release <= self.release(pack))

    def breaks_in(self, api: Api) -> ProductRelease | None:
        lifecycle = self.catalogue.lifecycles.get(api)
        if lifecycle is None or lifecycle.removed is None:
            return None
        return self.product_release(lifecycle.pack, lifecycle.removed)

    def apis(self) -> Iterable[Api]:
        return self.catalogue.lifecycles.keys()

    def is_served(self, api: Api) -> bool:
        """An API that no pack describes counts as served."""
        lifecycle = self.catalogue.lifecycles.get(api)
        return lifecycle is None or lifecycle.is_served(self.release(lifecycle.pack))

    def is_removed(self, api: Api) -> bool:
        """Also true of a kind that a removed apiVersion never had."""
        if lifecycle := self.catalogue.lifecycles.get(api):
            return lifecycle.is_removed(self.release(lifecycle.pack))
        return api.api_version in self.removed_versions

    def _is_gone(self, api: Api) -> bool:
        """For a manual rule, an API that no pack describes was never served."""
        return api not in self.catalogue.lifecycles or self.is_removed(api)

    @cached_property
    def removed_versions(self) -> frozenset[str]:
        """The apiVersions of which no kind is left."""
        left = {api.api_version for api in self.apis() if not self.is_removed(api)}
        return frozenset(api.api_version for api in self.apis()) - left

    def removal(self, api: Api) -> str:
        """As in `was removed in Kubernetes 1.22`."""
        lifecycle = self.catalogue.lifecycles.get(api)
        if lifecycle is None or lifecycle.removed is None:
            return "is not served"
        tense = "was" if self.is_removed(api) else "will be"
        return (
            f"{tense} removed in {self.catalogue.packs[lifecycle.pack].title} {lifecycle.removed}"
        )

    def first_kubernetes(self, api: Api) -> Release | None:
        """The oldest Kubernetes that serves the API, if that is what decides."""
        lifecycle = self.catalogue.lifecycles.get(api)
        if lifecycle is None or self.catalogue.packs[lifecycle.pack].addon:
            return None
        return lifecycle.since

    @cached_property
    def legacy_versions(self) -> VersionFinder:
        """The apiVersions under which some kind is removed or would move."""
        kinds: dict[str, list[Api]] = {}
        for api in self.apis():
            kinds.setdefault(api.api_version, []).append(api)
        undescribed = {
            version
            for entry in self.catalogue.entries.values()
            if not self.catalogue.packs[entry.pack].apis and entry.rule.to
            for version in entry.rule.match
        }

        @cache
        def is_legacy(version: str) -> bool:
            return (
                version in undescribed
                or any(map(self.is_removed, kinds[version]))
                or any(self._router.journey(api)[0] for api in kinds[version])
            )

        return VersionFinder({*kinds, *undescribed}, is_legacy)

    def successor(self, api: Api) -> Api:
        return self.route(api).end

    def route(self, api: Api) -> Route:
        return self._router.route(api)
