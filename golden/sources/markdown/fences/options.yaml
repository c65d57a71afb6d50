embedded: [markdown]
