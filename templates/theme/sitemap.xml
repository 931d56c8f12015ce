<?xml version="1.0" encoding="UTF-8"?>
{#- Without dates: they would all be the build's, and two builds of one input would differ.
    MkDocs lists files that have a page, and Zensical lists the pages. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for item in pages %}{% set listed = item.page or item %}{% if listed.canonical_url %}
<url><loc>{{ listed.canonical_url | replace("&", "&amp;") }}</loc></url>
{%- endif %}{% endfor %}
</urlset>
