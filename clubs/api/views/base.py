from clubs.models import Club
from clubs.selectors.members import visible_club
from games.api.views.base import GameEndpoint


class ClubEndpoint(GameEndpoint):
    open_methods: tuple[str, ...] = ()

    def club(self) -> Club:
        return visible_club(self.kwargs["id"], self.viewer)

    def require_visible(self) -> None:
        self.club()
