"""The surrogate or the kernel that a user gives the auto policy in its options."""

import numpy as np

from askew.errors import SettingError
from askew.planners.constants import Options
from askew.planners.space_kernels import usual_lengthscale, works_by_row
from askew.surrogate.features import ColumnKinds
from askew.surrogate.gaussian_process import KernelProcess
from askew.surrogate.setup import Setup
from askew.surrogate.surrogate import Surrogate

# Those that have been registered, by the names that a store keeps.
SURROGATES: dict[str, Surrogate] = {}
_OPTIONS = ("surrogate", "kernel", "lengthscale")
_STRETCHES = 2.0 ** np.arange(-2, 3)


def chosen_surrogate(setup: Setup) -> Surrogate | None:
    """None for the default."""
    if not (given := {name: value for name, value in setup.options.items() if value is not None}):
        return None
    if unknown := [name for name in given if name not in _OPTIONS]:
        raise SettingError(
            f"The auto policy takes only a kernel or a surrogate. Leave out `{unknown[0]}`, or "
            "name a proved `policy`."
        )
    kinds = ColumnKinds.of(setup.space, setup.hidden)
    if "surrogate" not in given:
        return _on_kernel(setup, kinds)
    if len(given) > 1:
        raise SettingError("A surrogate of your own takes the place of a kernel. Give only one.")
    own = given["surrogate"]
    if isinstance(own, str) and own not in SURROGATES:
        raise SettingError(
            f"This study's surrogate is {own!r}, which is not one of askew's. "
            f"Call askew.planners.register({own!r}, ...) before you open it."
        )
    own = SURROGATES[own] if isinstance(own, str) else own
    if not isinstance(own, Surrogate):
        raise SettingError(f"The surrogate must be an askew.Surrogate, not {own!r}.")
    prior = own.restored({})
    prior.kinds = kinds
    return prior


def _on_kernel(setup: Setup, kinds: ColumnKinds) -> KernelProcess:
    """A lengthscale that is left open is fitted too."""
    options, usual = Options("gp-ucb", setup.with_noise(None)), usual_lengthscale(setup.space)
    stretches = _STRETCHES if "lengthscale" in options.missing else [1.0]
    kernels = [options.kernel(usual * stretch) for stretch in stretches]
    if works_by_row(kernels[0], setup.space):
        raise SettingError("The auto policy needs a kernel on features. Name a proved `policy`.")
    kernels[0].check(np.zeros((1, kinds.size)))
    return KernelProcess(kinds, kernels)
