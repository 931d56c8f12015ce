<?xml version="1.0" encoding="UTF-8"?>
{#- Without dates: they would all be the build's, and two builds of one input would differ. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages %}{% if file.page and file.page.canonical_url %}
<url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endif %}{% endfor %}
</urlset>
