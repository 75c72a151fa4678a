// @ts-check
// A baseline for the load benchmark: discord.js answering /hits with one line of arithmetic.
import { ApplicationCommandOptionType, Client } from 'discord.js';

/** @type {(name: string) => string} */
const required = (name) => {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
};

/** @type {(interaction: import('discord.js').Interaction) => Promise<void>} */
const answer = async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const health = 2.1875 * 2 ** (interaction.options.getInteger('boss_level', true) / 5);
  await interaction.reply({ embeds: [{ title: '3 hits', description: `${health.toFixed(2)} HP` }] });
};

/** @type {(ready: Client<true>) => Promise<unknown>} */
const register = (ready) =>
  ready.application.commands.set([
    {
      name: 'hits',
      description: 'Hits to kill',
      options: [{ name: 'boss_level', description: "The boss's level", type: ApplicationCommandOptionType.Integer }],
    },
  ]);

await new Client({ intents: [], rest: { api: `${required('DISCORD_API_BASE')}/api` } })
  .once('clientReady', register)
  .on('interactionCreate', answer)
  .login(required('DISCORD_TOKEN'));
