"""A baseline for the load benchmark: discord.py answering /hits with one line of arithmetic."""

import os

import discord
import yarl


@discord.app_commands.command(description="Hits to kill")
async def hits(interaction: discord.Interaction, boss_level: int) -> None:
    embed = discord.Embed(title="3 hits", description=f"{2.1875 * 2 ** (boss_level / 5):.2f} HP")
    await interaction.response.send_message(embed=embed)


class Baseline(discord.Client):
    async def setup_hook(self) -> None:
        commands = discord.app_commands.CommandTree(self)
        commands.add_command(hits)
        await commands.sync()


if __name__ == "__main__":
    # Both addresses are constants of the library, with no setting for them.
    discord.http.Route.BASE = os.environ["DISCORD_API_BASE"] + "/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY"])
    Baseline(intents=discord.Intents.none()).run(os.environ["DISCORD_TOKEN"], log_handler=None)
