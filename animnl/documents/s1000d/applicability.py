"""Which parts of a data module apply to the chosen variant."""

from animnl.documents.variants import Chosen, Variants
from animnl.documents.xml import Element, text_of

_TESTS = ("assert", "evaluate")


class Applicability:
    def __init__(self, root: Element, chosen: Chosen) -> None:
        self.variants = Variants(chosen)
        statements = {applic: (_wording(applic), self._holds(applic)) for applic in root.iter("applic")}
        self._named = {applic.get("id"): stated for applic, stated in statements.items() if applic.get("id")}
        whole = root.find("identAndStatusSection/dmStatus/applic")
        self._whole = [] if whole is None else [statements[whole]]

    def wording(self, element: Element) -> str:
        """The narrowest statement on an element or around it."""
        return next((wording for wording, _ in self._statements(element)), "")

    def excludes(self, element: Element) -> bool:
        return not all(holds for _, holds in self._statements(element))

    def why_skipped(self, step: Element) -> str:
        for wording, holds in (*self._statements(step), *self._whole):
            if not holds:
                return self.variants.reason(wording)
        for inner in (step, *step.iterancestors()):
            group = inner.getparent()
            if group is None or group.tag != "proceduralStepAlts":
                continue
            taken = next(choice for choice in group if not self.excludes(choice))
            if taken is not inner:
                first = self.wording(taken) or "any product"
                return f"The alternative for {first} is taken in its place. Choose with --variant."
        return ""

    def _statements(self, element: Element) -> list[tuple[str, bool]]:
        names = (inner.get("applicRefId") for inner in (element, *element.iterancestors()))
        return [self._named[name] for name in names if name in self._named]

    def _holds(self, test: Element) -> bool:
        if test.tag == "assert":
            key = test.get("applicPropertyIdent")
            return key is None or self.variants.allows(key, test.get("applicPropertyValues", "").split("|"))
        results = [self._holds(inner) for inner in test.iterchildren(*_TESTS)]
        return any(results) if test.get("andOr") == "or" else all(results)


def _wording(test: Element) -> str:
    if test.tag == "assert":
        return text_of(test) or f"{test.get('applicPropertyIdent')}={test.get('applicPropertyValues')}"
    inner = f" {test.get('andOr')} ".join(_wording(part) for part in test.iterchildren(*_TESTS))
    return text_of(test.find("displayText")) or (inner if test.tag == "applic" else f"({inner})")
