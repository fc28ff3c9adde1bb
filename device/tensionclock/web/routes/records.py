"""The log, and campaigns as files."""

import asyncio
import re

from aiohttp import web

from tensionclock.archive import campaign_file, unpacking
from tensionclock.engine import log
from tensionclock.engine.engine import Engine
from tensionclock.engine.log import Form, LogPage
from tensionclock.errors import UserError
from tensionclock.rules.command import Refused
from tensionclock.storage.importing import Imported
from tensionclock.web.routes.players_log import PlayersLog, read_save, send_log
from tensionclock.web.routing import Call, Route, download
from tensionclock.web.server import RouteGroup


class RecordRoutes(RouteGroup):
    """The logs, and exporting and importing a campaign."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._players = PlayersLog(engine)
        self._importing = asyncio.Lock()
        partial = ("incomplete",)
        self.routes = [
            Route("GET", "/api/log.md", "anyone", self.players_markdown, answers=bytes),
            Route("GET", "/api/log.csv", "anyone", self.players_csv, answers=bytes),
            Route("GET", "/api/gm/log", "gm", self.page, answers=LogPage, query=("before",)),
            Route("GET", "/api/gm/log.md", "gm", self.gm_markdown, answers=bytes, query=partial),
            Route("GET", "/api/gm/log.csv", "gm", self.gm_csv, answers=bytes, query=partial),
            Route("GET", "/api/gm/campaign", "gm", self.backup, answers=bytes, query=partial),
            Route(
                "POST",
                "/api/gm/campaigns",
                "gm",
                self.restore,
                takes=bytes,
                answers=Imported,
                max_body=campaign_file.MAX_FILE,
            ),
        ]

    async def players_markdown(self, call: Call) -> web.StreamResponse:
        """The players' log as Markdown. It holds only what the table was told."""
        return await self._players.send(call.request, "md")

    async def players_csv(self, call: Call) -> web.StreamResponse:
        """The players' log as CSV."""
        return await self._players.send(call.request, "csv")

    async def page(self, call: Call) -> LogPage:
        """The latest page of the GM's log, or the one before an earlier answer's `before`."""
        given = call.request.query.get("before")
        if given is not None and not re.fullmatch(r"[0-9]{1,15}", given):
            raise UserError("Give `before` as the number that the last page gave, or leave it out.")
        return await self._engine.log_page(None if given is None else int(given))

    async def gm_markdown(self, call: Call) -> web.StreamResponse:
        """The GM's log as Markdown, secrets included."""
        return await self._gm_log(call, "md")

    async def gm_csv(self, call: Call) -> web.StreamResponse:
        """The GM's log as CSV, secrets included."""
        return await self._gm_log(call, "csv")

    async def _gm_log(self, call: Call, form: Form) -> web.StreamResponse:
        campaign, name = self._to_export(call)
        file = await read_save(self._engine, log.gm_log, campaign, name, form)
        return await send_log(call.request, file, f"{name} - GM's log", form)

    async def backup(self, call: Call) -> web.Response:
        """The open campaign as one file. While the box is not saving, this and the GM's log
        need `incomplete=true`, and then give what is on disk."""
        campaign, name = self._to_export(call)
        body = await read_save(self._engine, campaign_file.export, campaign)
        if campaign_file.log_starts_at(body):
            name += " (latest part of the log)"
        return download(body, name + campaign_file.SUFFIX, "application/octet-stream")

    def _to_export(self, call: Call) -> tuple[int, str]:
        """The open campaign's number, and a name for its file."""
        id, name = self._engine.campaign_id, self._engine.status.campaign
        if self._engine.gm_view.saved:
            return id, name
        if call.request.query.get("incomplete") == "true":
            return id, f"{name} (incomplete)"
        raise Refused(
            "not_saving",
            "The box is not saving, so the file would miss the latest commands. "
            "Free some disk space, or add ?incomplete=true to take what is on disk.",
        )

    async def restore(self, call: Call) -> Imported:
        """Import a campaign file beside the campaigns already here. Nothing is overwritten."""
        async with self._importing:
            self._engine.require_saving()
            checked = await read_save(self._engine, unpacking.unpack_file, call.body)
            return await self._engine.import_campaign(checked)
